namespace Drunkard;

public partial class TileMap
{
    // The places that furniture blocks, in order, and the value that they get.
    private readonly int[] blocked = [];
    private readonly int wall;

    internal TileMap(int[] tiles, int width, int height, Legend legend, int[] blocked)
        : this(tiles, width, height, legend.Threshold)
    {
        this.legend = legend;
        this.blocked = blocked;
        wall = legend["wall"].Value;
    }

    internal bool HasBlockedTiles => blocked.Length > 0;

    /// <summary>Whether a tile can be walked on. False off the map, and under furniture that blocks the way.</summary>
    public bool IsWalkable(int x, int y) =>
        Contains(x, y) && (uint)this[x, y] >= (uint)Threshold && Array.BinarySearch(blocked, y * Width + x) < 0;

    /// <summary>
    /// A copy of the tiles as they are now, with wall in place of the furniture that blocks the way. Paths, distances
    /// and collision shapes use these.
    /// </summary>
    public TileMap GetWalkingTiles()
    {
        var walking = new TileMap(new int[Storage.Length], Width, Height, Threshold);
        FillWalkingTiles(walking.Storage);
        return walking;
    }

    internal void FillWalkingTiles(int[] tiles)
    {
        Storage.CopyTo(tiles, 0);
        foreach (int place in blocked)
            tiles[place] = wall;
    }

    // Most maps have no furniture, and are spared the copy.
    internal TileMap ToWalk() => HasBlockedTiles ? GetWalkingTiles() : this;
}
