namespace Drunkard;

/// <summary>A cheapest path.</summary>
/// <param name="Tiles">Each tile of it, with both ends.</param>
/// <param name="Cost">The cost of entering each tile after the first.</param>
public sealed record Route(IReadOnlyList<TilePoint> Tiles, double Cost);

/// <summary>How a path differs from the plainest.</summary>
[Flags]
public enum PathRules
{
    /// <summary>An eight-way path may cut corners, and a diagonal step costs the same as any other.</summary>
    None = 0,

    /// <summary>It never steps diagonally past an impassable tile.</summary>
    NoCornerCutting = 1,

    /// <summary>A diagonal step costs root two times as much as a straight one.</summary>
    TrueDiagonals = 2,

    /// <summary>Use the fastest search, which may choose another of the equally cheap paths.</summary>
    Quick = 4,
}

/// <summary>
/// Searches one map again and again, without setting up each time. It sees changes to the tiles. Threads that share
/// one take turns.
/// </summary>
public sealed unsafe class Pathfinder : IDisposable
{
    private readonly MapHandle handle;
    private readonly TileMap map;
    // What the handle searches: the map itself, or else a copy in which furniture is wall.
    private readonly TileMap walked;
    private TilePoint[] steps;

    /// <summary>Pins the map's tiles until this is disposed or collected.</summary>
    public Pathfinder(TileMap map) : this(Require.NotNull(map), map.ToWalk()) =>
        handle.WeighTiles(map.Storage.Length);

    private Pathfinder(TileMap map, TileMap walked)
    {
        this.map = map;
        this.walked = walked;
        handle = MapHandle.Over(walked);
        // A path that does not fit is searched for twice, and few are longer than two laps of the map.
        long twoLaps = 4L * map.Width + 4L * map.Height;
        steps = new TilePoint[Math.Min(twoLaps, map.Storage.Length) + 1];
    }

    internal static Pathfinder ForOneSearch(TileMap map)
    {
        TileMap walked = map.ToWalk();
        return new Pathfinder(walked, walked);
    }

    /// <summary>A cheapest path, or null if there is none.</summary>
    /// <param name="from">Its first tile.</param>
    /// <param name="to">Its last tile.</param>
    /// <param name="neighbours">Which tiles are one step apart.</param>
    /// <param name="costs">A value that is not listed costs 1 if it is walkable, and is otherwise impassable.</param>
    /// <param name="rules">How it treats diagonal steps.</param>
    public Route? FindPath(
        TilePoint from, TilePoint to, Neighbours neighbours = Neighbours.Four, ReadOnlySpan<TileCost> costs = default,
        PathRules rules = PathRules.None)
    {
        fixed (TileCost* pinnedCosts = &Spans.Start(costs))
        {
            drunkard_path_options options = Options(neighbours, pinnedCosts, costs.Length, rules);
            lock (handle)
            {
                FollowChanges();
                return Search(from, to, &options);
            }
        }
    }

    /// <summary>
    /// Writes the cost of a cheapest path from the nearest source to each tile, row by row: infinity where there is
    /// none that costs at most the limit.
    /// </summary>
    public void FillWeightedDistances(
        ReadOnlySpan<TilePoint> sources, Span<double> distances, Neighbours neighbours = Neighbours.Four,
        ReadOnlySpan<TileCost> costs = default, PathRules rules = PathRules.None, double limit = double.PositiveInfinity)
    {
        fixed (TileCost* pinnedCosts = &Spans.Start(costs))
        fixed (TilePoint* starts = &Spans.Start(sources))
        fixed (double* buffer = distances)
        {
            drunkard_path_options options = Options(neighbours, pinnedCosts, costs.Length, rules);
            lock (handle)
            {
                FollowChanges();
                Errors.Check(drunkard_weighted_distance_map(
                    handle, &options, starts, (nuint)sources.Length, limit, buffer, (nuint)distances.Length));
            }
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
                FollowChanges();
                Errors.Check(drunkard_distance_map(
                    handle, (uint)neighbours, starts, (nuint)sources.Length, (uint*)buffer, (nuint)distances.Length));
            }
        }
    }

    /// <summary>Frees its native memory now, and unpins the tiles.</summary>
    public void Dispose() => handle.Dispose();

    private static drunkard_path_options Options(Neighbours neighbours, TileCost* costs, int costCount, PathRules rules)
    {
        drunkard_path_options options;
        Errors.Check(drunkard_path_options_init(&options, (nuint)sizeof(drunkard_path_options)));
        options.neighbours = (uint)neighbours;
        options.costs = costs;
        options.cost_count = (nuint)costCount;
        options.cut_corners = Convert.ToByte(!rules.HasFlag(PathRules.NoCornerCutting));
        options.true_diagonals = Convert.ToByte(rules.HasFlag(PathRules.TrueDiagonals));
        options.quick = Convert.ToByte(rules.HasFlag(PathRules.Quick));
        return options;
    }

    private void FollowChanges()
    {
        if (map.HasBlockedTiles)
            map.FillWalkingTiles(walked.Storage);
    }

    private Route? Search(TilePoint from, TilePoint to, drunkard_path_options* options)
    {
        while (true)
        {
            nuint count = 0;
            double cost = 0;
            options->exact_cost = &cost;
            int status;
            fixed (TilePoint* buffer = steps)
                status = drunkard_cheapest_path(handle, from, to, options, buffer, (nuint)steps.Length, &count, null);
            if ((Status)status == Status.NoPath)
                return null;
            if (count <= (nuint)steps.Length)
            {
                Errors.Check(status);
                return new Route(steps.AsSpan(0, (int)count).ToArray(), cost);
            }
            steps = new TilePoint[count];
        }
    }
}
