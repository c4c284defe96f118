namespace Drunkard;

/// <summary>The library refused a call, which changed nothing. The message is the same in every language.</summary>
public class DrunkardException : Exception
{
    internal DrunkardException(Status status, string message) : base(message) => Status = status;

    /// <summary>Why.</summary>
    public Status Status { get; }
}

/// <summary>
/// A recipe or a skin has a mistake, or a recipe gave no level. After <see cref="Status.Unmet"/>, another seed may do.
/// </summary>
public sealed class RecipeException : DrunkardException
{
    internal RecipeException(Status status, string message, int line, int column, long? seed) : base(status, message)
    {
        Line = line;
        Column = column;
        Seed = seed;
    }

    /// <summary>The line, from 1; 0 if the fault is not in the text.</summary>
    public int Line { get; }

    /// <summary>The column, in characters from 1; 0 if the fault is not in the text.</summary>
    public int Column { get; }

    /// <summary>The seed that failed, if the recipe was being run.</summary>
    public long? Seed { get; }
}
