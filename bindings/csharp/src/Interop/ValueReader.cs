namespace Drunkard.Interop;

/// <summary>Copies the library's values into .NET's. It knows no field's name, so new fields pass through it.</summary>
internal sealed unsafe class ValueReader
{
    // Thousands of records share a few keys, which the library keeps at the same addresses.
    private readonly Dictionary<long, string> keys = [];

    /// <summary>Reads a list, and gives what `convert` makes of each item and its place.</summary>
    public static T[] ReadList<T>(drunkard_value* list, Func<object, int, T> convert)
    {
        var reader = new ValueReader();
        var items = new T[list->count];
        for (int index = 0; index < items.Length; index++)
            items[index] = convert(reader.Read(list->items + index), index);
        return items;
    }

    private object Read(drunkard_value* value) => (drunkard_value_type)value->value_type switch
    {
        drunkard_value_type.Flag => value->number != 0,
        drunkard_value_type.Whole => (long)value->number,
        drunkard_value_type.Text => Utf8.Read(value->text),
        drunkard_value_type.List => ReadItems(value),
        drunkard_value_type.Record => ReadRecord(value),
        _ => value->number,
    };

    private object[] ReadItems(drunkard_value* list)
    {
        object[] items = new object[list->count];
        for (int index = 0; index < items.Length; index++)
            items[index] = Read(list->items + index);
        return items;
    }

    private Fields ReadRecord(drunkard_value* record)
    {
        if (record->count == 0)
            return Fields.Empty;
        var values = new Dictionary<string, object>((int)record->count);
        for (int index = 0; index < record->count; index++)
            values[ReadKey(record->items[index].key)] = Read(record->items + index);
        return new Fields(values);
    }

    private string ReadKey(byte* address)
    {
        if (!keys.TryGetValue((long)address, out string? key))
        {
            key = Utf8.Read(address);
            keys[(long)address] = key;
        }
        return key;
    }
}
