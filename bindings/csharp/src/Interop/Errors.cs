namespace Drunkard.Interop;

/// <summary>Turns statuses into exceptions.</summary>
internal static unsafe class Errors
{
    public static void Check(int status)
    {
        if (status != 0)
            throw For((Status)status);
    }

    public static void Check(int status, drunkard_recipe_error* error, long? seed = null)
    {
        if ((Status)status == Status.Ok)
            return;
        if ((Status)status == Status.OutOfMemory)
            throw For(Status.OutOfMemory);
        string message = Utf8.Read(error->message);
        throw new RecipeException((Status)status, message, (int)error->line, (int)error->column, seed);
    }

    public static Exception For(Status status)
    {
        string message = Utf8.Read(drunkard_status_message((int)status));
        return status == Status.OutOfMemory
            ? new InsufficientMemoryException(message)
            : new DrunkardException(status, message);
    }
}
