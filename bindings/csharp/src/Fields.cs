using System.Collections.ObjectModel;

namespace Drunkard;

/// <summary>
/// Values by name, which never change. A property is a <see cref="long"/>, a <see cref="double"/>, a
/// <see cref="string"/> or a <see cref="bool"/>. Other fields may also be lists of objects, or more of these.
/// </summary>
[System.Diagnostics.CodeAnalysis.SuppressMessage("Naming", "CA1710", Justification = "Users read it as fields.")]
public sealed class Fields : ReadOnlyDictionary<string, object>
{
    internal static readonly Fields Empty = new([]);

    internal Fields(Dictionary<string, object> values) : base(values)
    {
    }

    /// <summary>A whole number.</summary>
    /// <param name="name">Its name.</param>
    /// <param name="fallback">What to give if there is no value of that name.</param>
    /// <exception cref="KeyNotFoundException">There is no such value, and no fallback.</exception>
    /// <exception cref="InvalidCastException">The value is of another type.</exception>
    public long GetLong(string name, long? fallback = null) => Get<long>(name, fallback);

    /// <inheritdoc cref="GetLong"/>
    /// <exception cref="OverflowException">It does not fit an int.</exception>
    public int GetInt(string name, int? fallback = null) => checked((int)GetLong(name, fallback));

    /// <summary>Any number, whole or not.</summary>
    /// <inheritdoc cref="GetLong"/>
    public double GetDouble(string name, double? fallback = null) =>
        Find(name) is long whole ? whole : Get<double>(name, fallback);

    /// <summary>Text.</summary>
    /// <inheritdoc cref="GetLong"/>
    public string GetString(string name, string? fallback = null) => Get<string>(name, fallback);

    /// <summary>True or false.</summary>
    /// <inheritdoc cref="GetLong"/>
    public bool GetBool(string name, bool? fallback = null) => Get<bool>(name, fallback);

    internal object? Find(string name) => TryGetValue(name, out object? value) ? value : null;

    internal Fields GetFields(string name) => Get<Fields>(name, null);

    internal TilePoint GetTile() => new(GetInt("x"), GetInt("y"));

    internal IReadOnlyList<T> GetList<T>(string name, Converter<object, T> convert) =>
        Array.ConvertAll(Get<object[]>(name, null), convert);

    internal IReadOnlyList<int> GetPlaces(string name) => GetList(name, place => (int)(long)place);

    private T Get<T>(string name, object? fallback) => (Find(name) ?? fallback) switch
    {
        T wanted => wanted,
        null => throw new KeyNotFoundException($"there is no value named \"{name}\""),
        object other => throw new InvalidCastException(
            $"\"{name}\" is of the type {other.GetType().Name}, not {typeof(T).Name}"),
    };
}
