// A level from C#, as in Unity or Godot.  Usage: mcs Level.cs && mono Level.exe SEED
using System;
using System.Runtime.InteropServices;

static class Level
{
    const string Library = "drunkard";
    const CallingConvention C = CallingConvention.Cdecl;
    const uint Mixed = 7;

    [DllImport(Library, CallingConvention = C)] static extern IntPtr drunkard_create(IntPtr tiles, uint width, uint height);
    [DllImport(Library, CallingConvention = C)] static extern void drunkard_destroy(IntPtr map);
    [DllImport(Library, CallingConvention = C)] static extern void drunkard_seed(IntPtr map, uint seed);
    [DllImport(Library, CallingConvention = C)] static extern int drunkard_generate(IntPtr map, uint style, IntPtr options);
    [DllImport(Library, CallingConvention = C)] static extern IntPtr drunkard_status_message(int status);

    // C's bool is one byte; C# would read four.
    [DllImport(Library, CallingConvention = C)]
    [return: MarshalAs(UnmanagedType.I1)]
    static extern bool drunkard_is_opened(IntPtr map, int x, int y);

    static void Main(string[] args)
    {
        const int width = 72, height = 24;
        var tiles = new uint[width * height];
        // The handle keeps the address, so the array stays pinned for as long as it is used.
        var pin = GCHandle.Alloc(tiles, GCHandleType.Pinned);
        var map = drunkard_create(pin.AddrOfPinnedObject(), width, height);
        try
        {
            if (args.Length > 0)
                drunkard_seed(map, uint.Parse(args[0]));
            int status = drunkard_generate(map, Mixed, IntPtr.Zero);
            if (status != 0)
                throw new InvalidOperationException(Marshal.PtrToStringAnsi(drunkard_status_message(status)));
            for (int y = 0; y < height; y++, Console.WriteLine())
                for (int x = 0; x < width; x++)
                    Console.Write(drunkard_is_opened(map, x, y) ? "#.+<>"[(int)tiles[y * width + x]] : '#');
        }
        finally
        {
            drunkard_destroy(map);
            pin.Free();
        }
    }
}
