using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Drunkard.Interop;

internal unsafe delegate byte* NameByNumber(uint index);

internal static unsafe class Utf8
{
    private static readonly UTF8Encoding Strict =
        new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

    public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

    /// <summary>Reads names by their numbers, from 0 until one is NULL.</summary>
    public static IReadOnlyList<string> ReadAll(NameByNumber name)
    {
        var names = new List<string>();
        for (byte* next = name(0); next != null; next = name((uint)names.Count))
            names.Add(Read(next));
        return names.AsReadOnly();
    }

    public static byte[] Bytes(string text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        Strict.GetBytes(Require.NotNull(text, name));

    /// <summary>C's form, which ends with a NUL and so can hold no other.</summary>
    public static byte[] Terminated(string text, [CallerArgumentExpression(nameof(text))] string name = "")
    {
        if (Require.NotNull(text, name).Contains('\0'))
            throw new ArgumentException($"{name} must not hold a NUL", name);
        return Strict.GetBytes(text + '\0');
    }
}
