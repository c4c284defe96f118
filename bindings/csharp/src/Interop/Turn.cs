namespace Drunkard.Interop;

/// <summary>Holds a lock for reading or for writing, until the end of a `using`.</summary>
internal readonly ref struct Turn(ReaderWriterLockSlim turns, bool isWriting)
{
    public static Turn ToRead(ReaderWriterLockSlim turns)
    {
        turns.EnterReadLock();
        return new Turn(turns, isWriting: false);
    }

    public static Turn ToWrite(ReaderWriterLockSlim turns)
    {
        turns.EnterWriteLock();
        return new Turn(turns, isWriting: true);
    }

    public void Dispose()
    {
        if (isWriting)
            turns.ExitWriteLock();
        else
            turns.ExitReadLock();
    }
}
