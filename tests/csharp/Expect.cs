using System.Runtime.CompilerServices;
using Drunkard;

static class Expect
{
    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds)
            throw new InvalidOperationException($"not so: {claim}");
    }

    public static T Throws<T>(Action call, string words = "", [CallerArgumentExpression(nameof(call))] string code = "")
        where T : Exception
    {
        try
        {
            call();
        }
        catch (T exception)
        {
            That(exception.Message.Contains(words), $"\"{exception.Message}\" has \"{words}\"");
            return exception;
        }
        throw new InvalidOperationException($"nothing was thrown by {code}");
    }

    public static void Refused(Status status, Action call, [CallerArgumentExpression(nameof(call))] string code = "")
    {
        Status actual = Throws<DrunkardException>(call, code: code).Status;
        That(actual == status, $"{code} gives {status}, rather than {actual}");
    }

    /// <summary>Runs finalisers, and moves whatever can move.</summary>
    public static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: true, compacting: true);
    }
}
