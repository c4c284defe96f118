namespace Drunkard;

/// <summary>Where to find a picture.</summary>
/// <param name="Image">Its sheet's image, as the skin names it.</param>
/// <param name="Rect">Its pixels there, counted from the top left.</param>
public readonly record struct PictureSource(string Image, TileRect Rect);

/// <summary>
/// Says which of a game's pictures draw which tiles, as TOML. One skin serves any recipe. It never changes, so any
/// number of threads may share one.
/// </summary>
public sealed unsafe class Skin : IDisposable
{
    private readonly SkinHandle handle;

    private Skin(SkinHandle handle)
    {
        this.handle = handle;
        drunkard_skin_facts facts;
        Errors.Check(drunkard_skin_get_facts(handle, &facts));
        TileWidth = (int)facts.tile_width;
        TileHeight = (int)facts.tile_height;
        Margin = (int)facts.margin;
        IsIsometric = facts.isometric != 0;
    }

    /// <summary>A cell's width, in pixels.</summary>
    public int TileWidth { get; }

    /// <summary>A cell's height, in pixels.</summary>
    public int TileHeight { get; }

    /// <summary>How far away a tile can be, and still change a cell's pictures. It is at least 1.</summary>
    public int Margin { get; }

    /// <summary>Whether its cells are diamonds.</summary>
    public bool IsIsometric { get; }

    private SkinHandle Handle => handle.UnlessDisposed<SkinHandle>(nameof(Skin));

    /// <summary>Reads and checks a skin.</summary>
    /// <exception cref="RecipeException">It has a mistake.</exception>
    public static Skin Parse(string text) => Parse(Utf8.Bytes(text));

    /// <inheritdoc cref="Parse(string)"/>
    public static Skin Parse(ReadOnlySpan<byte> utf8)
    {
        IntPtr pointer;
        drunkard_recipe_error error;
        fixed (byte* text = &Spans.Start(utf8))
            Errors.Check(drunkard_skin_parse(text, (nuint)utf8.Length, &pointer, &error), &error);
        return new Skin(new SkinHandle(pointer));
    }

    /// <summary>Reads and checks a skin's file.</summary>
    /// <exception cref="RecipeException">It has a mistake.</exception>
    public static Skin Load(string path) => Parse(File.ReadAllBytes(path));

    /// <summary>Finds a picture among the skin's sheets.</summary>
    /// <exception cref="DrunkardException">No sheet has it.</exception>
    public PictureSource Locate(int picture)
    {
        using Lease image = Handle.Borrow();
        drunkard_picture_source source;
        Errors.Check(drunkard_skin_locate(handle, Require.Unsigned(picture), &source));
        return new PictureSource(Utf8.Read(source.image), source.rect);
    }

    /// <summary>The picture for a kind of thing, or null if the skin has none.</summary>
    public int? ThingPicture(string kind)
    {
        uint picture;
        int status;
        fixed (byte* text = Utf8.Terminated(kind))
            status = drunkard_skin_thing_picture(Handle, text, &picture);
        if ((Status)status == Status.NoPicture)
            return null;
        Errors.Check(status);
        return (int)picture;
    }

    /// <summary>The layers of pictures for some tiles as they are now, from the bottom up.</summary>
    /// <param name="map">A level, a region of a world, or your own tiles.</param>
    /// <param name="seed">Another seed picks other pictures, wherever there is a choice.</param>
    /// <param name="changed">If given, only the cells are painted that an edit to these could have changed.</param>
    /// <param name="beyond">
    /// What lies past the edge. With <see cref="Beyond.Margin"/>, the map has <see cref="Margin"/> extra tiles on every
    /// side, and cell (0, 0) is the first inside them.
    /// </param>
    /// <param name="origin">
    /// The place in the world of cell (0, 0), by which pictures are picked. A region knows its own.
    /// </param>
    /// <param name="kinds">
    /// What the tiles are called. A level or a region knows its own. Other maps have the standard tiles by default, in
    /// which 0 is wall and 1 is floor.
    /// </param>
    public IReadOnlyList<PaintedLayer> Paint(
        TileMap map, long seed = 0, TileRect? changed = null, Beyond beyond = Beyond.Solid, WorldPoint? origin = null,
        IEnumerable<TileKind>? kinds = null)
    {
        Require.NotNull(map);
        drunkard_paint_options options;
        Errors.Check(drunkard_paint_options_init(&options, (nuint)sizeof(drunkard_paint_options)));
        options.seed = (ulong)seed;
        options.beyond = (uint)beyond;
        options.origin = origin ?? FirstCellOf(map, beyond);
        TileRect edited = changed.GetValueOrDefault();
        Require.Unsigned(Math.Min(edited.Width, edited.Height), "the size of changed");
        options.changed = changed == null ? null : &edited;

        NativeKinds named = kinds == null ? map.NativeKinds : new NativeKinds(kinds);
        IntPtr pointer;
        fixed (byte* names = named.Names)
        fixed (drunkard_tile_kind* list = named.PointingInto(names))
        fixed (int* tiles = map.Storage)
        {
            options.kinds = list;
            options.kind_count = (nuint)named.Count;
            Errors.Check(drunkard_paint(Handle, (uint*)tiles, (uint)map.Width, (uint)map.Height, &options, &pointer));
        }
        using var painting = new PaintingHandle(pointer);
        return ReadLayers(painting);
    }

    /// <summary>
    /// The layers for the width x height tiles of a world from (x, y) on. Their cells count from that tile, and they
    /// join their neighbours with no seam.
    /// </summary>
    public IReadOnlyList<PaintedLayer> Paint(World world, long x, long y, int width, int height, long seed = 0)
    {
        Require.Area(width, height);
        int columns = width + 2 * Margin;
        int rows = height + 2 * Margin;
        int[] tiles = new int[Require.Area(columns, rows)];
        Require.NotNull(world).FillTiles(x - Margin, y - Margin, columns, rows, tiles);
        var map = new TileMap(tiles, columns, rows, world.Legend, blocked: []);
        return Paint(map, seed, beyond: Beyond.Margin, origin: new WorldPoint(x, y));
    }

    /// <summary>Frees its native memory, once any call in progress has ended. Its layers do not need it.</summary>
    public void Dispose() => handle.Dispose();

    private WorldPoint FirstCellOf(TileMap map, Beyond beyond)
    {
        if (map is not WorldRegion region)
            return default;
        int inset = beyond == Beyond.Margin ? Margin : 0;
        return new WorldPoint(region.Origin.X + inset, region.Origin.Y + inset);
    }

    private static PaintedLayer[] ReadLayers(PaintingHandle painting)
    {
        nuint count;
        drunkard_painted_layer* raw = drunkard_painting_layers(painting, &count);
        var layers = new PaintedLayer[count];
        for (int index = 0; index < layers.Length; index++)
            layers[index] = new PaintedLayer(raw[index]);
        return layers;
    }
}
