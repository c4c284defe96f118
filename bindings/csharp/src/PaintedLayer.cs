namespace Drunkard;

/// <summary>How a picture is turned over.</summary>
[Flags]
public enum Flips : byte
{
    /// <summary>It is drawn as it is.</summary>
    None = 0,

    /// <summary>Left and right are swapped.</summary>
    X = 1,

    /// <summary>Top and bottom are swapped.</summary>
    Y = 2,

    /// <summary>Rows and columns are swapped, before either of the others.</summary>
    Diagonal = 4,
}

/// <summary>
/// A grid of pictures. Where a skin's layer has several in one cell, it gives several of these. Its grids count from the
/// top left one of its <see cref="Cells"/>. It holds only managed memory.
/// </summary>
public sealed unsafe class PaintedLayer
{
    /// <summary>The number in a cell that has no picture.</summary>
    public const int NoPicture = -1;

    internal PaintedLayer(in drunkard_painted_layer raw)
    {
        Name = Utf8.Read(raw.name);
        IndexInSkin = (int)raw.index_in_skin;
        HeightInStack = (int)raw.height_in_stack;
        Cells = raw.cells;
        Pictures = Copy(raw.pictures);
        Flips = Copy((Flips*)raw.flips);
        Nudges = raw.nudges == null ? null : Copy(raw.nudges);
        Offset = raw.offset;
        Opacity = raw.opacity;
        IsOnCorners = raw.on_corners != 0;
        HasNearMisses = raw.has_near_misses != 0;
    }

    /// <summary>The name of the skin's layer.</summary>
    public string Name { get; }

    /// <summary>The place of that layer in the skin.</summary>
    public int IndexInSkin { get; }

    /// <summary>How many grids of the same layer lie under this one.</summary>
    public int HeightInStack { get; }

    /// <summary>The cells that it covers. On the dual grid, a level has one more column and row.</summary>
    public TileRect Cells { get; }

    /// <summary>Each cell's picture, for <see cref="Skin.Locate"/>, or <see cref="NoPicture"/>.</summary>
    public Grid<int> Pictures { get; }

    /// <summary>How each cell's picture is turned over.</summary>
    public Grid<Flips> Flips { get; }

    /// <summary>How far each cell's picture is moved, and its own opacity. Null if the layer nudges none.</summary>
    public Grid<Nudge>? Nudges { get; }

    /// <summary>How far to move the whole layer, in pixels. On the dual grid, that includes half a cell.</summary>
    public TilePoint Offset { get; }

    /// <summary>From 0, which is invisible, to 1.</summary>
    public double Opacity { get; }

    /// <summary>Whether it is on the dual grid, so that each cell is centred on a tile's first corner.</summary>
    public bool IsOnCorners { get; }

    /// <summary>Whether a terrain lacked a picture that some cell needs, so that the closest was used.</summary>
    public bool HasNearMisses { get; }

    private Grid<T> Copy<T>(T* first) where T : unmanaged =>
        new(new Span<T>(first, Require.Area(Cells.Width, Cells.Height)).ToArray(), Cells.Width, Cells.Height);
}
