using System.Buffers;

namespace Drunkard.Interop;

/// <summary>
/// One of the library's lists, in a pooled buffer. Asking for a length costs as much as the list, so it guesses one,
/// and calls again only if that was too short.
/// </summary>
internal readonly unsafe ref struct NativeList<T> where T : unmanaged
{
    private readonly T[] buffer;

    public NativeList(ListCall<T> call, int guess = 256)
    {
        while (true)
        {
            buffer = ArrayPool<T>.Shared.Rent(guess);
            nuint count = 0;
            int status;
            fixed (T* items = buffer)
                status = call(items, (nuint)buffer.Length, &count);
            if (count <= (nuint)buffer.Length)
            {
                Errors.Check(status);
                Items = buffer.AsSpan(0, (int)count);
                return;
            }
            ArrayPool<T>.Shared.Return(buffer);
            guess = (int)count;
        }
    }

    /// <summary>They last until this is disposed.</summary>
    public Span<T> Items { get; }

    public static T[] Read(ListCall<T> call, int guess = 256)
    {
        using var list = new NativeList<T>(call, guess);
        return list.Items.ToArray();
    }

    public void Dispose() => ArrayPool<T>.Shared.Return(buffer);
}

internal unsafe delegate int ListCall<T>(T* buffer, nuint length, nuint* count) where T : unmanaged;
