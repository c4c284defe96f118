namespace Drunkard;

/// <summary>
/// The classic API: a walker that carves your array in place. Its methods are the C functions, without "drunkard_".
/// Threads that share one take turns.
/// </summary>
public sealed unsafe partial class Carver : IDisposable
{
    private readonly MapHandle handle;

    /// <summary>Carves a new map, of zeros.</summary>
    public Carver(int width, int height) : this(new int[Require.Area(width, height)], width, height)
    {
    }

    /// <summary>
    /// Carves width x height tiles, row by row, and pins them until this is disposed or collected. Nothing counts as
    /// opened yet, whatever they hold. It picks its own seed.
    /// </summary>
    public Carver(int[] tiles, int width, int height)
    {
        Tiles = new Grid<int>(tiles, width, height);
        handle = MapHandle.Over(tiles, width, height);
        handle.WeighTiles(tiles.Length);
    }

    /// <summary>The tiles, which outlast this.</summary>
    public Grid<int> Tiles { get; }

    /// <summary>The tiles as a map, for paths, autotiles and collision shapes. They are not copied.</summary>
    public TileMap AsTileMap(int threshold = 1) => new(Tiles.Storage, Tiles.Width, Tiles.Height, threshold);

    /// <summary>Picks a random opened tile, or (0, 0) if there is none.</summary>
    public TilePoint RandomOpened()
    {
        uint x;
        uint y;
        lock (handle)
            drunkard_random_opened(handle, &x, &y);
        return new TilePoint((int)x, (int)y);
    }

    /// <summary>Makes the opened tiles exactly the walkable ones, after you have written some yourself.</summary>
    public void AdoptTiles()
    {
        lock (handle)
            Errors.Check(drunkard_adopt_tiles(handle));
    }

    /// <summary>Keeps a recipe from changing a rectangle's tiles. Classic calls ignore locks.</summary>
    public void Lock(TileRect rect)
    {
        lock (handle)
            Errors.Check(drunkard_lock(handle, rect));
    }

    /// <summary>Lets a recipe change a rectangle's tiles again.</summary>
    public void Unlock(TileRect rect)
    {
        lock (handle)
            Errors.Check(drunkard_unlock(handle, rect));
    }

    /// <summary>Replaces all but the locked tiles with a recipe's level. The result shares these tiles.</summary>
    public Level Run(Recipe recipe, long seed) => Run(recipe, seed, CancellationToken.None);

    /// <inheritdoc cref="Run(Recipe, long)"/>
    /// <exception cref="OperationCanceledException">The token was cancelled. The tiles are as they were.</exception>
    public Level Run(Recipe recipe, long seed, CancellationToken cancellationToken)
    {
        lock (handle)
            return Require.NotNull(recipe).RunOn(handle, Tiles, seed, cancellationToken);
    }

    /// <summary>
    /// Sets the threshold, turns the border on for good, opens one tile, then calls patterns chosen by weight until the
    /// plan is met. An exception from a pattern ends the plan, and comes out here.
    /// </summary>
    public void CarvePlans(Plans plans)
    {
        lock (handle)
            PlanRun.Carve(Require.NotNull(plans), this, handle);
    }

    /// <summary>Frees its native memory and unpins the tiles, once any call in progress has ended.</summary>
    public void Dispose() => handle.Dispose();
}
