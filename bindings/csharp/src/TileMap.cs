namespace Drunkard;

/// <summary>
/// Tile values, ours or your own, with their paths, autotiles and collision shapes. It holds only managed memory. Any
/// number of threads may ask of one at once, while none writes to its tiles.
/// </summary>
public partial class TileMap : Grid<int>
{
    // A map of the game's own tiles has none.
    private readonly Legend? legend;

    /// <summary>Wraps width x height tiles, row by row, without copying them.</summary>
    public TileMap(int[] tiles, int width, int height, int threshold = 1) : base(tiles, width, height) =>
        Threshold = (int)Require.Unsigned(threshold);

    /// <summary>Values from 0 up to this are solid. This and all others are walkable.</summary>
    public int Threshold { get; }

    internal NativeKinds NativeKinds => legend?.NativeKinds ?? NativeKinds.Standard;

    /// <summary>A cheapest path, or null. For many searches, keep a <see cref="Pathfinder"/>.</summary>
    /// <inheritdoc cref="Pathfinder.FindPath"/>
    public Route? FindPath(
        TilePoint from, TilePoint to, Neighbours neighbours = Neighbours.Four, ReadOnlySpan<TileCost> costs = default,
        PathRules rules = PathRules.None)
    {
        using var pathfinder = Pathfinder.ForOneSearch(this);
        return pathfinder.FindPath(from, to, neighbours, costs, rules);
    }

    /// <summary>Each tile's steps from a source, or -1 on walls and where it does not reach.</summary>
    public Grid<int> Distances(TilePoint source, Neighbours neighbours = Neighbours.Four) =>
        Distances([source], neighbours);

    /// <summary>Each tile's steps from the nearest source, or -1 on walls and where none reaches.</summary>
    public Grid<int> Distances(ReadOnlySpan<TilePoint> sources, Neighbours neighbours = Neighbours.Four)
    {
        using var pathfinder = Pathfinder.ForOneSearch(this);
        var distances = new Grid<int>(Width, Height);
        pathfinder.FillDistances(sources, distances.AsSpan(), neighbours);
        return distances;
    }
}
