using System.Text;

namespace Drunkard;

/// <summary>What one tile value means.</summary>
/// <param name="Name">Its name in the recipe.</param>
/// <param name="Value">What is written to the map.</param>
/// <param name="Symbol">How it looks in text: one character, which may take two chars.</param>
/// <param name="Colour">0xRRGGBB.</param>
/// <param name="IsWalkable">Whether it can be walked on.</param>
public sealed record TileKind(string Name, int Value, string Symbol, int Colour, bool IsWalkable);

/// <summary>A recipe's kinds of tile. Recipes number them differently, so go by name.</summary>
public sealed class Legend
{
    private readonly TileKind[] kinds;
    private readonly Dictionary<string, TileKind> byName;
    private readonly Dictionary<int, TileKind> byValue;
    private NativeKinds? nativeKinds;

    internal unsafe Legend(ListCall<drunkard_tile_kind> list)
    {
        kinds = Array.ConvertAll(NativeList<drunkard_tile_kind>.Read(list), kind => new TileKind(
            Utf8.Read(kind.name),
            (int)kind.value,
            char.ConvertFromUtf32((int)kind.symbol),
            (int)kind.colour,
            kind.walkable != 0));
        byName = kinds.ToDictionary(kind => kind.Name);
        byValue = kinds.ToDictionary(kind => kind.Value);
        Threshold = kinds.First(kind => kind.IsWalkable).Value;
    }

    /// <summary>All of them, in order of value.</summary>
    public IReadOnlyList<TileKind> Kinds => kinds;

    /// <summary>The lowest value that is walkable.</summary>
    public int Threshold { get; }

    // Threads that race here make equal lists, so either may win.
    internal NativeKinds NativeKinds => nativeKinds ??= new NativeKinds(kinds);

    /// <summary>The kind with a name.</summary>
    public TileKind this[string name] => Find(name) ?? throw new KeyNotFoundException(
        $"no tile is named \"{name}\"; there are {string.Join(", ", kinds.Select(kind => kind.Name))}");

    /// <summary>The kind with a tile value.</summary>
    public TileKind this[int value] => Find(value) ?? throw new KeyNotFoundException($"no tile has the value {value}");

    /// <summary>The kind with a name, or null.</summary>
    public TileKind? Find(string name) => byName.GetValueOrDefault(Require.NotNull(name));

    /// <summary>The kind with a tile value, or null.</summary>
    public TileKind? Find(int value) => byValue.GetValueOrDefault(value);

    internal string Draw(TileMap map)
    {
        var text = new StringBuilder();
        for (int y = 0; y < map.Height; y++)
        {
            foreach (int tile in map.Row(y))
                text.Append(Find(tile)?.Symbol ?? "?");
            text.Append('\n');
        }
        return text.ToString();
    }
}
