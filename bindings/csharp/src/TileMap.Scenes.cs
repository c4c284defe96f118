namespace Drunkard;

public unsafe partial class TileMap
{
    /// <summary>The index of a tile that is not solid, and so has no picture.</summary>
    public const byte NoPicture = 255;

    /// <summary>The solid neighbours that each index of a set stands for, as bits clockwise from north.</summary>
    public static byte[] AutotileMasks(AutotileSet set) =>
        NativeList<byte>.Read((masks, length, count) => drunkard_autotile_masks((uint)set, masks, length, count));

    /// <summary>Each tile's index into a set of pictures, or <see cref="NoPicture"/>.</summary>
    /// <param name="set">The pictures. The dual grid has one more column and row.</param>
    /// <param name="beyond">What lies past the edge. A margin is left out of the result.</param>
    /// <param name="solid">The values that are solid. By default, those below the threshold.</param>
    public Grid<byte> Autotile(AutotileSet set, Beyond beyond = Beyond.Solid, int[]? solid = null)
    {
        int growth = (set == AutotileSet.Dual ? 1 : 0) - (beyond == Beyond.Margin ? 2 : 0);
        var indices = new Grid<byte>(Math.Max(Width + growth, 0), Math.Max(Height + growth, 0));
        FillAutotiles(set, indices.AsSpan(), beyond, solid);
        return indices;
    }

    /// <summary>As <see cref="Autotile"/>, into your own buffer, row by row. Returns how many it wrote.</summary>
    public int FillAutotiles(AutotileSet set, Span<byte> indices, Beyond beyond = Beyond.Solid, int[]? solid = null)
    {
        fixed (int* tiles = Storage, values = solid)
        fixed (byte* buffer = indices)
        {
            var options = SceneOptions(beyond, solid, values);
            nuint count;
            Errors.Check(drunkard_autotile_indices(
                (uint*)tiles, (uint)Width, (uint)Height, &options, (uint)set, buffer, (nuint)indices.Length, &count));
            // C takes an empty buffer as a request for the length.
            return (int)count <= indices.Length ? (int)count : throw Errors.For(Status.BufferTooSmall);
        }
    }

    /// <summary>The fewest rectangles that cover the solid tiles. Furniture that blocks counts as wall.</summary>
    /// <inheritdoc cref="Autotile"/>
    public TileRect[] WallRects(Beyond beyond = Beyond.Solid, int[]? solid = null) =>
        NativeList<TileRect>.Read(guess: LikelyShapes, call: (rects, length, count) =>
        {
            fixed (int* tiles = ToWalk().Storage, values = solid)
            {
                var options = SceneOptions(beyond, solid, values);
                return drunkard_wall_rects((uint*)tiles, (uint)Width, (uint)Height, &options, rects, length, count);
            }
        });

    /// <summary>The closed outlines of the solid tiles, each with its holes. Furniture that blocks counts as wall.</summary>
    /// <inheritdoc cref="Autotile"/>
    public Outline[] WallOutlines(Beyond beyond = Beyond.Solid, int[]? solid = null)
    {
        var loops = new drunkard_outline[LikelyShapes];
        var corners = new TilePoint[LikelyShapes * 4];
        while (true)
        {
            nuint loopCount = 0;
            nuint cornerCount = 0;
            int status;
            fixed (int* tiles = ToWalk().Storage, values = solid)
            fixed (drunkard_outline* loopBuffer = loops)
            fixed (TilePoint* cornerBuffer = corners)
            {
                var options = SceneOptions(beyond, solid, values);
                status = drunkard_wall_outlines(
                    (uint*)tiles, (uint)Width, (uint)Height, &options,
                    loopBuffer, (nuint)loops.Length, &loopCount,
                    cornerBuffer, (nuint)corners.Length, &cornerCount);
            }
            if ((Status)status != Status.BufferTooSmall)
            {
                Errors.Check(status);
                return Outline.Group(loops.AsSpan(0, (int)loopCount), corners);
            }
            loops = new drunkard_outline[loopCount];
            corners = new TilePoint[cornerCount];
        }
    }

    // More than levels have, so that only noise is traced twice.
    private int LikelyShapes => Storage.Length / 16 + 16;

    private drunkard_scene_options SceneOptions(Beyond beyond, int[]? solid, int* pinnedSolid)
    {
        drunkard_scene_options options;
        Errors.Check(drunkard_scene_options_init(&options, (nuint)sizeof(drunkard_scene_options)));
        // An empty array pins as NULL, which would mean the threshold. With one of 0, nothing is solid.
        options.threshold = solid == null ? (uint)Threshold : 0;
        options.beyond = (uint)beyond;
        options.solid = (uint*)pinnedSolid;
        options.solid_count = (nuint)(solid?.Length ?? 0);
        return options;
    }
}
