namespace Drunkard;

/// <summary>A value for each tile. (0, 0) is the top left, and y runs down.</summary>
public class Grid<T> where T : unmanaged
{
    internal Grid(int width, int height) : this(new T[Require.Area(width, height)], width, height)
    {
    }

    internal Grid(T[] tiles, int width, int height)
    {
        if (Require.NotNull(tiles).Length != Require.Area(width, height))
            throw Errors.For(Status.TileCount);
        Storage = tiles;
        Width = width;
        Height = height;
    }

    /// <summary>The number of columns.</summary>
    public int Width { get; }

    /// <summary>The number of rows.</summary>
    public int Height { get; }

    internal T[] Storage { get; }

    /// <summary>The value in a column and a row.</summary>
    public T this[int x, int y]
    {
        get => Storage[IndexOf(x, y)];
        set => Storage[IndexOf(x, y)] = value;
    }

    /// <summary>The value on a tile.</summary>
    public T this[TilePoint at]
    {
        get => this[at.X, at.Y];
        set => this[at.X, at.Y] = value;
    }

    /// <summary>Whether a tile is on the grid.</summary>
    public bool Contains(int x, int y) => (uint)x < (uint)Width && (uint)y < (uint)Height;

    /// <summary>All the values, row by row. They are not copied.</summary>
    public Span<T> AsSpan() => Storage;

    /// <summary>One row's values. They are not copied.</summary>
    public Span<T> Row(int y) => Storage.AsSpan(IndexOf(0, y), Width);

    private int IndexOf(int x, int y) => Contains(x, y) ? y * Width + x : throw OffGrid(x, y);

    private ArgumentOutOfRangeException OffGrid(int x, int y) =>
        new((uint)x < (uint)Width ? nameof(y) : nameof(x), $"({x}, {y}) is off a grid of {Width}x{Height}");
}
