namespace Drunkard.Interop;

/// <summary>
/// Passes a .NET token's cancellation on to the library, for one call. The library never calls back, so IL2CPP needs
/// nothing more.
/// </summary>
internal readonly unsafe ref struct Cancellation
{
    private readonly CancellationToken token;
    private readonly CancellationTokenRegistration registration;

    /// <exception cref="OperationCanceledException">The token is already cancelled.</exception>
    public Cancellation(CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        this.token = token;
        if (!token.CanBeCanceled)
            return;

        IntPtr created;
        Errors.Check(drunkard_cancel_token_create(&created));
        NativeToken = created;
        try
        {
            registration = token.Register(static native => drunkard_cancel((IntPtr)native), NativeToken);
        }
        catch
        {
            drunkard_cancel_token_destroy(NativeToken);
            throw;
        }
    }

    /// <summary>The library's token, or NULL if nothing can cancel the call.</summary>
    public IntPtr NativeToken { get; }

    /// <summary>Goes by the status, since a run that finished before it saw the token has a level to return.</summary>
    public void ThrowIfStopped(int status)
    {
        if ((Status)status == Status.Cancelled)
            throw new OperationCanceledException(token);
    }

    public void Dispose()
    {
        if (NativeToken == IntPtr.Zero)
            return;
        // This waits for any thread that is in the middle of cancelling, so none can use the freed token.
        registration.Dispose();
        drunkard_cancel_token_destroy(NativeToken);
    }
}
