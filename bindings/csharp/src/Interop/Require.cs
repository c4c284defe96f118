using System.Runtime.CompilerServices;

namespace Drunkard.Interop;

/// <summary>Checks what C cannot: nulls, signs, and sizes that are needed to allocate before it is called.</summary>
internal static class Require
{
    private const int MostTiles = 1 << 30;

    public static T NotNull<T>(T? value, [CallerArgumentExpression(nameof(value))] string name = "") where T : class =>
        value ?? throw new ArgumentNullException(name);

    public static uint Unsigned(int value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        value >= 0 ? (uint)value : throw new ArgumentOutOfRangeException(name, value, $"{name} must not be negative");

    public static int Area(int width, int height)
    {
        long area = (long)Unsigned(width) * Unsigned(height);
        bool fits = area <= MostTiles && width <= MostTiles && height <= MostTiles;
        return fits ? (int)area : throw Errors.For(Status.MapSize);
    }
}
