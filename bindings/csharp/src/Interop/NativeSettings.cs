using System.Collections;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Drunkard.Interop;

/// <summary>Copies .NET's values into the library's, for a recipe's settings. They last until this is disposed.</summary>
internal sealed unsafe class NativeSettings : IDisposable
{
    // The library's own limit. It also stops a list that holds itself.
    private const int Deepest = 40;

    private readonly List<GCHandle> pins = [];

    /// <summary>A setting that is a string is read as the command reads one: as TOML, or as plain words.</summary>
    public drunkard_value* Of(List<(string Key, object? Value)> settings) => Items(settings, depth: 0);

    public void Dispose() => pins.ForEach(pin => pin.Free());

    private drunkard_value* Items(List<(string Key, object? Value)> items, int depth)
    {
        if (depth > Deepest)
            throw new ArgumentException($"a recipe's value may be at most {Deepest} lists deep");
        var values = new drunkard_value[items.Count];
        for (int index = 0; index < values.Length; index++)
        {
            values[index] = Value(items[index].Value, depth);
            values[index].key = Text(items[index].Key, "key");
        }
        return (drunkard_value*)Pin(values);
    }

    private drunkard_value Value(object? value, int depth) => value switch
    {
        bool flag => Number(drunkard_value_type.Flag, flag ? 1 : 0),
        sbyte or byte or short or ushort or int or uint or long or ulong =>
            Number(drunkard_value_type.Whole, Convert.ToDouble(value, CultureInfo.InvariantCulture)),
        // By its digits, since 0.1f is otherwise not the double 0.1.
        float or decimal => Number(drunkard_value_type.Real, double.Parse(Digits(value), CultureInfo.InvariantCulture)),
        double real => Number(drunkard_value_type.Real, real),
        string text => new drunkard_value
        {
            value_type = (uint)(depth == 0 ? drunkard_value_type.Toml : drunkard_value_type.Text),
            text = Text(text, nameof(value)),
        },
        IDictionary table => Nested(drunkard_value_type.Record, Entries(table), depth),
        IEnumerable list => Nested(drunkard_value_type.List, [.. list.Cast<object?>().Select(item => ("", item))], depth),
        _ => throw new ArgumentException(
            $"a value must be a number, bool, string, list or dictionary, not {value?.GetType().Name ?? "null"}"),
    };

    private static drunkard_value Number(drunkard_value_type type, double number) =>
        new() { value_type = (uint)type, number = number };

    private drunkard_value Nested(drunkard_value_type type, List<(string, object?)> items, int depth) =>
        new() { value_type = (uint)type, items = Items(items, depth + 1), count = (uint)items.Count };

    private static List<(string, object?)> Entries(IDictionary table)
    {
        var entries = new List<(string, object?)>();
        // Numbers are keys in a table that follows a parameter, and numbers and flags in a table of odds.
        foreach (DictionaryEntry entry in table)
            entries.Add((entry.Key is bool flag ? flag ? "true" : "false" : Digits(entry.Key), entry.Value));
        return entries;
    }

    private static string Digits(object value) => Convert.ToString(value, CultureInfo.InvariantCulture);

    private byte* Text(string text, string name) => (byte*)Pin(Utf8.Terminated(text, name));

    private IntPtr Pin(Array array)
    {
        var pin = GCHandle.Alloc(array, GCHandleType.Pinned);
        pins.Add(pin);
        return pin.AddrOfPinnedObject();
    }
}
