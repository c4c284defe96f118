using System.Runtime.InteropServices;

namespace Drunkard.Interop;

internal static class Spans
{
    /// <summary>For pinning. Debian's Mono cannot find ReadOnlySpan's own GetPinnableReference.</summary>
    public static ref T Start<T>(ReadOnlySpan<T> span) => ref MemoryMarshal.GetReference(span);
}
