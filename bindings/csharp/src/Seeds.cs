using System.Globalization;
using System.Text;

namespace Drunkard;

/// <summary>Turns any text or any integer into a seed, which is the same in every language.</summary>
public static unsafe class Seeds
{
    /// <summary>The seed for some text, such as what a player has typed. Digits count as the number they spell.</summary>
    public static long From(string text)
    {
        // A text box can cut an emoji in half. This encoder replaces what is left, and does not throw.
        byte[] utf8 = Encoding.UTF8.GetBytes(Require.NotNull(text));
        ulong seed;
        fixed (byte* bytes = utf8)
            Errors.Check(drunkard_seed_from(bytes, (nuint)utf8.Length, &seed));
        return (long)seed;
    }

    /// <summary>The seed for an integer. One from 0 to <see cref="Recipe.MaxSeed"/> is its own seed.</summary>
    public static long From(long number) => From(number.ToString(CultureInfo.InvariantCulture));

    /// <inheritdoc cref="From(long)"/>
    public static long From(ulong number) => From(number.ToString(CultureInfo.InvariantCulture));
}
