namespace Drunkard;

/// <summary>Weighted patterns, and when to stop carving with them. See <see cref="Carver.CarvePlans"/>.</summary>
public sealed unsafe class Plans
{
    private readonly List<Pattern> patterns = [];

    /// <summary>Stop once this share of the map is opened, from 0 to 1. A pattern may change it.</summary>
    public double MinPercentOpen { get; set; } = 1;

    /// <summary>Stop after this many rounds; with null, once progress has ceased. A pattern may change it.</summary>
    public int? MaxIterations { get; set; }

    /// <summary>Becomes the open threshold.</summary>
    public int FirstOpenTile { get; set; } = 1;

    /// <summary>The tile of the first opened spot.</summary>
    public int DefaultFloorTile { get; set; } = 1;

    /// <summary>
    /// Adds a pattern that staggers from a random tile to the opened area. A higher wavey is straighter.
    /// </summary>
    public void AddCave(int weight, int floorTile, double wavey)
    {
        uint floor = Require.Unsigned(floorTile);
        if (wavey is < 0 or double.NaN)
            throw new ArgumentOutOfRangeException(nameof(wavey), wavey, "wavey must be a number, and not negative");
        AddBuiltIn(weight, (plans, odds) => drunkard_plans_add_cave(plans, odds, floor, wavey));
    }

    /// <summary>
    /// Adds a pattern that carves the largest square room that fits at a random tile, reaching minSize to maxSize tiles
    /// from its centre, and tunnels to the opened area.
    /// </summary>
    public void AddRoomAndCorridor(int weight, int floorTile, int minSize, int maxSize)
    {
        uint floor = Require.Unsigned(floorTile);
        uint least = Require.Unsigned(minSize);
        uint most = Require.Unsigned(maxSize);
        AddBuiltIn(weight, (plans, odds) => drunkard_plans_add_room_and_corridor(plans, odds, floor, least, most));
    }

    /// <summary>Adds your own pattern, which carves one round.</summary>
    public void AddPattern(int weight, Action<Carver> pattern) =>
        patterns.Add(new Pattern(Require.Unsigned(weight), BuiltIn: null, Require.NotNull(pattern)));

    internal Pattern[] Patterns() => [.. patterns];

    private void AddBuiltIn(int weight, AddToList add) =>
        patterns.Add(new Pattern(Require.Unsigned(weight), add, Custom: null));
}
