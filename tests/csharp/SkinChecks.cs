using Drunkard;
using static Expect;

static class SkinChecks
{
    const string Walls = """layer = [{ name = "walls", paint = { tiles = "wall", template = "blob47" } }]""";

    static Skin EveryPaint() => Skin.Load(Path.Combine(AppContext.BaseDirectory, "../every_paint.skin.toml"));

    static PaintedLayer Lowest(IEnumerable<PaintedLayer> layers, string name) => layers.First(layer => layer.Name == name);

    static bool Same(PaintedLayer one, PaintedLayer other) =>
        one.Cells == other.Cells && one.Pictures.AsSpan().SequenceEqual(other.Pictures.AsSpan());

    public static void ASkinSaysWhatAGameNeedsToDraw()
    {
        using Skin skin = EveryPaint();
        That((skin.TileWidth, skin.TileHeight, skin.Margin, skin.IsIsometric) == (16, 16, 4, false));
        That(skin.ThingPicture("rat") == null);
        That(skin.Locate(skin.ThingPicture("key")!.Value) == new PictureSource("every_paint.png", new(32, 176, 16, 16)));
        var layers = skin.Paint(Recipe.BuiltIn("dungeon").Run(7));
        PaintedLayer water = Lowest(layers, "water");
        That(water is { IsOnCorners: true, Offset: (-8, -8), Opacity: 0.5, IndexInSkin: 1, Nudges: null });
        That(water.Cells == new TileRect(0, 0, 81, 51) && (water.Pictures.Width, water.Flips.Height) == (81, 51));
        That(layers[0].Flips.AsSpan().ToArray().ToHashSet().SetEquals([Flips.None, Flips.Diagonal | Flips.X]));
        That(layers.Any(layer => layer.HeightInStack == 1));
        That(Skin.Parse("\uFEFFisometric = true\r\ntile_size = [32, 16]\r\n" + Walls) is { IsIsometric: true, TileWidth: 32 });
    }

    public static void AGamesOwnTilesArePaintedByTheirNames()
    {
        using var skin = Skin.Parse(Walls);
        var standard = new TileMap([0, 0, 1, 0, 1, 1], 3, 2);
        int[] expected = [.. standard.Autotile(AutotileSet.Blob47).AsSpan().ToArray()
            .Select(index => index == TileMap.NoPicture ? PaintedLayer.NoPicture : index)];
        That(skin.Paint(standard).Single().Pictures.AsSpan().SequenceEqual(expected));

        var own = new TileMap([9, 9, 0, 9, 0, 0], 3, 2);
        TileKind[] kinds = [new("lawn", 0, ".", 0, IsWalkable: true), new("hedge", 9, "#", 0, IsWalkable: false)];
        That(skin.Paint(own, kinds: kinds).Single().Pictures.AsSpan().SequenceEqual(expected));
    }

    public static void PiecesOfAWorldHaveNoSeams()
    {
        using Skin skin = EveryPaint();
        using var world = new World(Recipe.BuiltIn("wilds"), 7);
        int side = world.ChunkSize;
        var whole = skin.Paint(world, -side, side, 2 * side, side, seed: 3);
        var left = skin.Paint(world, -side, side, side, side, seed: 3);
        var right = skin.Paint(world.GetChunk(new Chunk(0, 1), skin.Margin), seed: 3, beyond: Beyond.Margin);
        foreach (string name in new[] { "ground", "water", "walls" })
        {
            for (int y = 0; y < side; y++)
            {
                int[] joined = [.. Lowest(left, name).Pictures.Row(y), .. Lowest(right, name).Pictures.Row(y)];
                That(Lowest(whole, name).Pictures.Row(y).SequenceEqual(joined));
            }
        }
        That(!Same(left[0], skin.Paint(world, -side, side, side, side, seed: 4)[0]));
    }

    public static void OnlyTheCellsRoundAnEditArePaintedAgain()
    {
        using var skin = Skin.Parse(Walls);
        Level level = Recipe.BuiltIn("caverns").Run(7);
        level[5, 0] = level.Legend["floor"].Value;
        PaintedLayer near = skin.Paint(level, changed: new TileRect(5, 0, 1, 1)).Single();
        PaintedLayer whole = skin.Paint(level).Single();
        That(near.Cells == new TileRect(4, 0, 3, 2) && near.Pictures[1, 0] == PaintedLayer.NoPicture);
        That(near.Pictures.Row(1).SequenceEqual(whole.Pictures.Row(1)[4..7]));
        That(skin.Paint(level, changed: new TileRect(500, 0, 1, 1)).Single().Pictures.AsSpan().IsEmpty);
    }

    public static void ThreadsShareASkinAndItsLayersOutliveIt()
    {
        Skin skin = EveryPaint();
        Level level = Recipe.BuiltIn("forest").Run(7);
        var paintings = new IReadOnlyList<PaintedLayer>[16];
        Parallel.For(0, paintings.Length, index => paintings[index] = skin.Paint(level));
        skin.Dispose();
        Collect();
        That(paintings.All(layers => layers.Zip(EveryPaint().Paint(level), Same).All(same => same)));
        Throws<ObjectDisposedException>(() => skin.Paint(level), "Skin");
    }

    public static void BadArgumentsAreExceptions()
    {
        var mistake = Throws<RecipeException>(() => Skin.Parse(Walls.Replace("blob47", "blob")), "did you mean \"blob47\"");
        That((mistake.Line, mistake.Column) == (1, 65));
        using Skin skin = EveryPaint();
        using var world = new World(Recipe.BuiltIn("wilds"), 7);
        var map = new TileMap([0, 1, 1, 0], 2, 2);
        Throws<RecipeException>(() => Skin.Parse(""));
        Refused(Status.NoPicture, () => skin.Locate(96));
        Throws<ArgumentOutOfRangeException>(() => skin.Locate(PaintedLayer.NoPicture));
        Throws<ArgumentOutOfRangeException>(() => skin.Paint(map, changed: new TileRect(0, 0, -1, 1)));
        Throws<ArgumentNullException>(() => skin.Paint(map, kinds: [null!]));
        Throws<DrunkardException>(() => skin.Paint(map, beyond: Beyond.Margin));
        Throws<DrunkardException>(() => skin.Paint(map, beyond: (Beyond)9));
        Refused(Status.WorldRange, () => skin.Paint(world, long.MinValue, 0, 8, 8));
        Refused(Status.MapSize, () => skin.Paint(world, 0, 0, int.MaxValue, 1));
    }
}
