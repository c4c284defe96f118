namespace Drunkard;

/// <summary>A rectangle of a world. Its tiles count from its own top left. It holds only managed memory.</summary>
public sealed class WorldRegion : TileMap
{
    internal WorldRegion(
        WorldPoint origin, int[] tiles, Grid<int> biomes, WorldThing[] things, int[] blocked, Legend legend)
        : base(tiles, biomes.Width, biomes.Height, legend, blocked)
    {
        Origin = origin;
        Biomes = biomes;
        Things = things;
        Legend = legend;
    }

    /// <summary>Where its top left tile is in the world.</summary>
    public WorldPoint Origin { get; }

    /// <summary>Each tile's biome, by its place in <see cref="World.Biomes"/>.</summary>
    public Grid<int> Biomes { get; }

    /// <summary>The things on it, row by row.</summary>
    public IReadOnlyList<WorldThing> Things { get; }

    /// <summary>What its tile values mean.</summary>
    public Legend Legend { get; }

    /// <summary>The tiles' symbols, a line to a row.</summary>
    public override string ToString() => Legend.Draw(this);
}
