using System.Runtime.InteropServices;

namespace Drunkard.Interop;

/// <summary>C strings, copied end to end into one array that stays in place until this is disposed.</summary>
internal readonly unsafe ref struct PinnedStrings
{
    private readonly GCHandle pin;

    /// <param name="strings">Each ends with a NUL.</param>
    public PinnedStrings(List<byte[]> strings)
    {
        byte[] joined = new byte[strings.Sum(text => text.Length)];
        Addresses = new byte*[strings.Count];
        pin = GCHandle.Alloc(joined, GCHandleType.Pinned);
        int offset = 0;
        for (int index = 0; index < strings.Count; index++)
        {
            strings[index].CopyTo(joined, offset);
            Addresses[index] = (byte*)pin.AddrOfPinnedObject() + offset;
            offset += strings[index].Length;
        }
    }

    public byte*[] Addresses { get; }

    public void Dispose() => pin.Free();
}
