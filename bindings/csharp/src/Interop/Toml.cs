using System.Collections;
using System.Globalization;
using System.Text;

namespace Drunkard.Interop;

/// <summary>Writes .NET's values as TOML, on one line, for a recipe's settings.</summary>
internal static class Toml
{
    // The library's own limit. It also stops a list that holds itself.
    private const int Deepest = 40;

    /// <summary>A string is taken as it stands, as the command takes it: it is TOML, or a plain word.</summary>
    public static string OfSetting(object? value) => value as string ?? Of(value, depth: 0);

    private static string Of(object? value, int depth) => value switch
    {
        _ when depth > Deepest => throw new ArgumentException($"a recipe's value may be at most {Deepest} lists deep"),
        bool flag => flag ? "true" : "false",
        string text => Quoted(text),
        sbyte or byte or short or ushort or int or uint or long or ulong => Digits((IFormattable)value, "D"),
        float or double => Real(Digits((IFormattable)value, "R")),
        decimal number => Real(Digits(number, "G")),
        IDictionary table => Table(table, depth),
        IEnumerable list => $"[{string.Join(", ", list.Cast<object?>().Select(item => Of(item, depth + 1)))}]",
        _ => throw new ArgumentException(
            $"a value must be a number, bool, string, list or dictionary, not {value?.GetType().Name ?? "null"}"),
    };

    private static string Digits(IFormattable number, string format) =>
        number.ToString(format, CultureInfo.InvariantCulture);

    /// <summary>A whole number keeps its decimal point, which in an area means a share of the map.</summary>
    private static string Real(string digits) => digits switch
    {
        "NaN" => "nan",
        "Infinity" => "inf",
        "-Infinity" => "-inf",
        _ => digits.Contains('.') || digits.Contains('E') ? digits : digits + ".0",
    };

    private static string Table(IDictionary table, int depth)
    {
        var entries = new List<string>();
        foreach (DictionaryEntry entry in table)
        {
            // Numbers are keys in a table that follows a parameter. Unquoted, 0.5 would be a key inside a key.
            string key = Quoted(entry.Key as string ?? Of(entry.Key, depth + 1));
            entries.Add($"{key} = {Of(entry.Value, depth + 1)}");
        }
        return $"{{{string.Join(", ", entries)}}}";
    }

    private static string Quoted(string text)
    {
        var quoted = new StringBuilder("\"");
        foreach (char character in text)
        {
            if (char.IsControl(character) || character is '"' or '\\')
                quoted.Append("\\u").Append(Digits((int)character, "X4"));
            else
                quoted.Append(character);
        }
        return quoted.Append('"').ToString();
    }
}
