namespace Drunkard;

/// <summary>The library refused a call, which changed nothing. The message is the same in every language.</summary>
public class DrunkardException : Exception
{
    internal DrunkardException(Status status, string message) : base(message) => Status = status;

    /// <summary>Why.</summary>
    public Status Status { get; }
}

/// <summary>A recipe has a mistake, or gave no level. After <see cref="Status.Unmet"/>, another seed may do.</summary>
public sealed class RecipeException : DrunkardException
{
    internal RecipeException(Status status, string message, int line, int column, long? seed) : base(status, message)
    {
        Line = line;
        Column = column;
        Seed = seed;
    }

    /// <summary>The recipe's line, from 1; 0 if the fault is not in its text.</summary>
    public int Line { get; }

    /// <summary>The column, in characters from 1; 0 if the fault is not in the recipe's text.</summary>
    public int Column { get; }

    /// <summary>The seed that failed, if the recipe was being run.</summary>
    public long? Seed { get; }
}
