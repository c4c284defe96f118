namespace Drunkard;

/// <summary>A cheapest path.</summary>
/// <param name="Tiles">Each tile of it, with both ends.</param>
/// <param name="Cost">The cost of entering each tile after the first.</param>
public sealed record Route(IReadOnlyList<TilePoint> Tiles, long Cost);

/// <summary>
/// Searches one map again and again, without setting up each time. It sees changes to the tiles. Threads that share
/// one take turns.
/// </summary>
public sealed unsafe class Pathfinder : IDisposable
{
    private readonly MapHandle handle;
    private TilePoint[] steps;

    /// <summary>Pins the map's tiles until this is disposed or collected.</summary>
    public Pathfinder(TileMap map) : this(Require.NotNull(map), MapHandle.Over(map)) =>
        handle.WeighTiles(map.Storage.Length);

    private Pathfinder(TileMap map, MapHandle handle)
    {
        this.handle = handle;
        // A path that does not fit is searched for twice, and few are longer than two laps of the map.
        long twoLaps = 4L * map.Width + 4L * map.Height;
        steps = new TilePoint[Math.Min(twoLaps, map.Storage.Length) + 1];
    }

    internal static Pathfinder ForOneSearch(TileMap map) => new(map, MapHandle.Over(map));

    /// <summary>A cheapest path, or null if there is none.</summary>
    /// <param name="from">Its first tile.</param>
    /// <param name="to">Its last tile.</param>
    /// <param name="neighbours">Which tiles are one step apart. A diagonal step costs the same as any other.</param>
    /// <param name="costs">A value that is not listed costs 1 if it is walkable, and is otherwise impassable.</param>
    public Route? FindPath(
        TilePoint from, TilePoint to, Neighbours neighbours = Neighbours.Four, ReadOnlySpan<TileCost> costs = default)
    {
        fixed (TileCost* pinnedCosts = &Spans.Start(costs))
        {
            drunkard_path_options options;
            Errors.Check(drunkard_path_options_init(&options, (nuint)sizeof(drunkard_path_options)));
            options.neighbours = (uint)neighbours;
            options.costs = pinnedCosts;
            options.cost_count = (nuint)costs.Length;
            lock (handle)
                return Search(from, to, &options);
        }
    }

    /// <summary>Writes each tile's steps from the nearest source, row by row: -1 on walls and out of reach.</summary>
    public void FillDistances(
        ReadOnlySpan<TilePoint> sources, Span<int> distances, Neighbours neighbours = Neighbours.Four)
    {
        fixed (TilePoint* starts = &Spans.Start(sources))
        fixed (int* buffer = distances)
        {
            lock (handle)
            {
                Errors.Check(drunkard_distance_map(
                    handle, (uint)neighbours, starts, (nuint)sources.Length, (uint*)buffer, (nuint)distances.Length));
            }
        }
    }

    /// <summary>Frees its native memory now, and unpins the tiles.</summary>
    public void Dispose() => handle.Dispose();

    private Route? Search(TilePoint from, TilePoint to, drunkard_path_options* options)
    {
        while (true)
        {
            nuint count = 0;
            ulong cost = 0;
            int status;
            fixed (TilePoint* buffer = steps)
                status = drunkard_cheapest_path(handle, from, to, options, buffer, (nuint)steps.Length, &count, &cost);
            if ((Status)status == Status.NoPath)
                return null;
            if (count <= (nuint)steps.Length)
            {
                Errors.Check(status);
                return new Route(steps.AsSpan(0, (int)count).ToArray(), (long)cost);
            }
            steps = new TilePoint[count];
        }
    }
}
