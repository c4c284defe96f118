namespace Drunkard;

/// <summary>
/// One floor of an endless map. Its tiles depend only on the recipe, the seed and their coordinates, so any thread may
/// ask for any part in any order.
/// </summary>
public sealed unsafe class World : IDisposable
{
    private readonly RecipeHandle handle;
    private readonly Edits? edits;

    /// <summary>The world for a seed from 0 to <see cref="Recipe.MaxSeed"/>. It copies the recipe.</summary>
    public World(Recipe recipe, long seed)
    {
        uint chunkSize;
        Errors.Check(drunkard_recipe_world_chunk_size(Require.NotNull(recipe).Handle, &chunkSize));
        if (seed is < 0 or > Recipe.MaxSeed)
            throw Errors.For(Status.Seed);
        handle = recipe.Handle.Copy();
        using Lease names = handle.Borrow();
        Seed = seed;
        ChunkSize = (int)chunkSize;
        Legend = recipe.Legend;
        Biomes = Utf8.ReadAll(index => drunkard_recipe_biome_name(handle, index));
        Landmarks = Utf8.ReadAll(index => drunkard_recipe_landmark_name(handle, index));
    }

    private World(World original, Edits edits)
    {
        handle = original.Handle.Copy();
        this.edits = edits;
        Seed = original.Seed;
        ChunkSize = original.ChunkSize;
        Legend = original.Legend;
        Biomes = original.Biomes;
        Landmarks = original.Landmarks;
    }

    /// <summary>Its seed.</summary>
    public long Seed { get; }

    /// <summary>A chunk's side, in tiles.</summary>
    public int ChunkSize { get; }

    /// <summary>What its tile values mean.</summary>
    public Legend Legend { get; }

    /// <summary>The names of its biomes.</summary>
    public IReadOnlyList<string> Biomes { get; }

    /// <summary>The names of its landmarks.</summary>
    public IReadOnlyList<string> Landmarks { get; }

    internal RecipeHandle Handle => handle.UnlessDisposed<RecipeHandle>(nameof(World));

    /// <summary>A copy whose chunks and regions follow these edits, including any that are made later.</summary>
    public World WithEdits(Edits edits) => new(this, Require.NotNull(edits));

    /// <summary>Makes a chunk.</summary>
    /// <param name="chunk">Which.</param>
    /// <param name="margin">More tiles all round. With 1 and <see cref="Beyond.Margin"/>, autotiles join up.</param>
    public WorldRegion GetChunk(Chunk chunk, int margin = 0)
    {
        long side = ChunkSize + 2L * Require.Unsigned(margin);
        if (side > int.MaxValue)
            throw Errors.For(Status.MapSize);
        long left = (long)chunk.X * ChunkSize - margin;
        long top = (long)chunk.Y * ChunkSize - margin;
        return GetRegion(left, top, (int)side, (int)side);
    }

    /// <summary>Makes the width x height tiles from (x, y) on.</summary>
    public WorldRegion GetRegion(long x, long y, int width, int height)
    {
        var biomes = new Grid<int>(width, height);
        int[] tiles = new int[biomes.Storage.Length];
        IntPtr list;
        fixed (int* tileBuffer = tiles, biomeBuffer = biomes.Storage)
            WriteRect(x, y, (uint)width, (uint)height, (uint*)tileBuffer, (uint*)biomeBuffer, (nuint)tiles.Length, &list);
        using var things = new WorldThingsHandle(list);
        return new WorldRegion(new WorldPoint(x, y), tiles, biomes, ReadThings(things), ReadBlockedTiles(things), Legend);
    }

    /// <summary>Writes just the width x height tiles from (x, y) on to your buffer, row by row.</summary>
    public void FillTiles(long x, long y, int width, int height, Span<int> tiles)
    {
        // An empty span pins as NULL, which C would take to mean that no tiles are wanted.
        if (tiles.Length < Require.Area(width, height))
            throw Errors.For(Status.BufferTooSmall);
        fixed (int* buffer = tiles)
            WriteRect(x, y, (uint)width, (uint)height, (uint*)buffer, biomes: null, (nuint)tiles.Length, things: null);
    }

    /// <summary>The name of one tile's biome, without making any tiles.</summary>
    public string BiomeAt(long x, long y)
    {
        uint biome;
        Errors.Check(drunkard_recipe_world_biome(Handle, (ulong)Seed, x, y, &biome));
        return Biomes[(int)biome];
    }

    /// <summary>Plain floor near (x, y), from which the rest of the world can be reached.</summary>
    public WorldPoint SpawnNear(long x, long y)
    {
        WorldPoint spawn;
        Errors.Check(drunkard_recipe_world_spawn(Handle, (ulong)Seed, x, y, &spawn));
        return spawn;
    }

    /// <summary>The nearest landmark of a name, "stairs_up" or "stairs_down"; null if none can be found.</summary>
    public Whereabouts? FindNearest(string name, long x, long y)
    {
        Whereabouts nearest;
        int status;
        fixed (byte* text = Utf8.Terminated(name))
            status = drunkard_recipe_world_nearest(Handle, (ulong)Seed, text, x, y, &nearest);
        if ((Status)status == Status.NoLandmark)
            return null;
        Errors.Check(status);
        return nearest;
    }

    /// <summary>The chunk that holds a position, and its tile in that chunk. Tile 0 spans from 0 up to 1.</summary>
    public ChunkAddress AddressOf(double x, double y)
    {
        ChunkAddress address;
        Errors.Check(drunkard_position_address((uint)ChunkSize, x, y, &address));
        return address;
    }

    /// <summary>Frees its native memory, once any call in progress has ended. Its regions do not need it.</summary>
    public void Dispose() => handle.Dispose();

    private void WriteRect(
        long x, long y, uint width, uint height, uint* tiles, uint* biomes, nuint length, IntPtr* things)
    {
        Errors.Check(edits == null
            ? drunkard_recipe_world_rect(Handle, (ulong)Seed, x, y, width, height, tiles, biomes, length, things)
            : edits.WriteRect(Handle, (ulong)Seed, x, y, width, height, tiles, biomes, length, things));
    }

    private static int[] ReadBlockedTiles(WorldThingsHandle things) => NativeList<int>.Read(
        (places, length, count) => drunkard_world_things_blocked_tiles(things, (uint*)places, length, count));

    private static WorldThing[] ReadThings(WorldThingsHandle list)
    {
        using Lease items = list.Borrow();
        drunkard_value* values;
        Errors.Check(drunkard_world_things_values(list, &values));
        return ValueReader.ReadList(values, (fields, _) => new WorldThing((Fields)fields));
    }
}
