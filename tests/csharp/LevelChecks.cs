using System.Globalization;
using Drunkard;
using static Expect;

static class LevelChecks
{
    const string Rats = """
        params.depth = 1
        tiles.moss = { symbol = "🌿", colour = "#102030" }
        stage = [{ use = "carve_cave" }, { use = "pick_spawns", name = "rats", kind = "крыса", count = "depth" }]
        """;

    const string Graph = """
        [[stage]]
        use = "arrange_rooms"
        rooms = [{ name = "hall", size = [7, 5] }, { name = "crypt", size = [5, 5] }]
        links = [["hall", "crypt"]]
        """;

    public static void SettingsMakeACopy()
    {
        var recipe = Recipe.Parse(Rats);
        That(recipe.With("depth", 5).Run(1).Things.Count == 5);
        That(recipe.With("rats.count", "[3, 3]").Run(1).Things.Count == 3);
        That(recipe.With("size", "[30, 20]").Run(1) is { Width: 30, Height: 20 });
        That(recipe.With("tiles.moss.walkable", false).Legend.Threshold == 2);
        That(recipe.Run(1) is { Width: 80, Things: [{ Kind: "крыса" }], Stairs: null, Rooms: [] });
        That(recipe.Text == Rats);
        That(recipe.Legend["moss"] == new TileKind("moss", 7, "🌿", 0x102030, true));
    }

    public static void SettingsGivenTogetherAreCheckedTogether()
    {
        static Dictionary<string, object> Room(string name) => new() { ["name"] = name, ["size"] = new[] { 4, 4 } };

        var recipe = Recipe.Parse(Graph);
        object[] rooms = [Room("porch"), Room("the \"crypt\"")];
        string[][] links = [["porch", "the \"crypt\""]];
        Throws<RecipeException>(() => recipe.With("arrange_rooms.rooms", rooms), "hall");
        Throws<RecipeException>(() => recipe.With("arrange_rooms.links", links), "porch");
        var graph = new Dictionary<string, object> { ["arrange_rooms.rooms"] = rooms, ["arrange_rooms.links"] = links };
        That(recipe.With(graph).Run(1).Rooms.Select(room => room.Name).SequenceEqual(links[0]));
        That(recipe.With(graph.Reverse()).Run(1).ToString() == recipe.With(graph).Run(1).ToString());
        That(recipe.With(new Dictionary<string, string>()).Run(1).Rooms[0].Name == "hall");
    }

    public static void AnAreaMayBePercentages()
    {
        string CaveIn(List<object> area) => Recipe.Parse(Rats).With("carve_cave.area", area).Run(7, 60, 30).ToString();

        // Shares leave out the map's outermost tiles.
        That(CaveIn(["50%", 0, "50%", "100%"]) == CaveIn([30, 1, 29, 28]));
    }

    public static void ValuesAreWrittenTheSameInEveryCulture()
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = culture;
        var recipe = Recipe.Parse(Rats);
        Recipe native = recipe.With(new Dictionary<string, object>
        {
            ["depth"] = 5L,
            ["carve_cave.open_share"] = new object[] { 0.3f, 0.4m },
            ["carve_cave.area"] = new[] { 0.0, 0.0, 1.0, 1.0 },
            ["rats.count"] = new Dictionary<object, object> { ["by"] = "depth", [0.5] = 1, [5] = (byte)9 },
            ["tiles.moss.walkable"] = false,
        });
        Recipe written = recipe.With("carve_cave.open_share", "[0.3, 0.4]").With("tiles.moss.walkable", "false")
            .With("carve_cave.area", "[0, 0, '100%', '100%']");
        That(native.Run(1).AsSpan().SequenceEqual(written.Run(1).AsSpan()) && native.Run(1).Things.Count == 9);
    }

    public static void ValuesThatTomlCannotHoldAreRefused()
    {
        var recipe = Recipe.Parse(Rats);
        var endless = new List<object>();
        endless.Add(endless);
        Throws<ArgumentException>(() => recipe.With("size", endless), "deep");
        Throws<ArgumentException>(() => recipe.With("size", new object?[] { 9, null }), "not null");
        Throws<ArgumentException>(() => recipe.With("size", new[] { DateTime.MinValue }), "DateTime");
        Throws<ArgumentException>(() => recipe.With(new Dictionary<string, int> { ["depth\0x"] = 1 }), "NUL");
        Throws<ArgumentNullException>(() => recipe.With("size", null!), "value");
        Throws<RecipeException>(() => recipe.With(new Dictionary<string, double> { ["depth"] = double.NaN }), "depth");
    }

    public static void FilesMayHaveAByteOrderMark()
    {
        File.WriteAllText("rats.toml", Rats, System.Text.Encoding.UTF8);
        That(Recipe.Load("rats.toml").Run(3).ToString() == Recipe.Parse(Rats).Run(3).ToString());
    }

    public static void RoomsHaveTheirNames() =>
        That(Recipe.Parse(Graph).Run(1).Rooms.Select(room => room.Name).SequenceEqual(["hall", "crypt"]));

    public static void BatchesMatchSingleRuns()
    {
        var recipe = Recipe.BuiltIn("crypt");
        int[] tiles = new int[2 * 4000];
        recipe.RunMany([4, Recipe.MaxSeed], 80, 50, tiles);
        That(tiles.AsSpan(4000).SequenceEqual(recipe.Run(Recipe.MaxSeed, 80, 50).AsSpan()));
        That(Throws<RecipeException>(() => recipe.RunMany([4, -5], 80, 50, tiles)).Seed == -5);
        Refused(Status.BufferTooSmall, () => recipe.RunMany([1, 2, 3], 80, 50, tiles));
    }

    public static void LockedTilesSurviveARun()
    {
        using var carver = new Carver(40, 30);
        carver.Tiles[5, 5] = 7;
        carver.Lock(new TileRect(5, 5, 1, 1));
        That(carver.Run(Recipe.Parse(Rats), 1)[5, 5] == 7);
        carver.Unlock(new TileRect(5, 5, 1, 1));
        That(carver.Run(Recipe.Parse(Rats), 1)[5, 5] != 7);
    }

    public static void PathsAndDistancesAgreeWithTheStairs()
    {
        Level level = Recipe.BuiltIn("caverns").Run(7);
        Stairs stairs = level.Stairs!.Value;
        Route route = level.FindPath(stairs.Up, stairs.Down)!;
        Grid<int> distances = level.Distances(stairs.Up);
        That(route.Tiles[0] == stairs.Up && route.Tiles[^1] == stairs.Down);
        That(route.Cost == stairs.Distance);
        That(route.Tiles.Select(at => distances[at]).SequenceEqual(Enumerable.Range(0, stairs.Distance + 1)));
        That(route.Tiles.All(at => level.IsWalkable(at.X, at.Y)));
        That(distances[0, 0] == -1);
        That(level.FindPath(stairs.Up, stairs.Down, Neighbours.Eight)!.Cost < route.Cost);
    }

    public static void APathfinderSeesEditsAndCosts()
    {
        var map = new TileMap([5, 1, 5], 3, 1, threshold: 2);
        using var pathfinder = new Pathfinder(map);
        That(pathfinder.FindPath(new(0, 0), new(2, 0)) == null);
        That(pathfinder.FindPath(new(0, 0), new(2, 0), costs: [new TileCost(1, 9)])!.Cost == 10);
        map[1, 0] = 5;
        That(pathfinder.FindPath(new(0, 0), new(2, 0))!.Cost == 2);
    }

    public static void ResultsMayOutgrowTheirFirstBuffers()
    {
        const int Side = 41;
        static TileMap Drawn(Func<int, int, bool> isOpen) =>
            new([.. Enumerable.Range(0, Side * Side).Select(at => isOpen(at % Side, at / Side) ? 1 : 0)], Side, Side);

        TileMap snake = Drawn((x, y) => y % 2 == 0 || x == (y % 4 == 1 ? Side - 1 : 0));
        That(snake.FindPath(new(0, 0), new(Side - 1, Side - 1))!.Tiles.Count == 21 * Side + 20);
        That(Recipe.Parse(Rats).With("depth", 1000).Run(1).Things.Count == 1000);
        TileMap chessboard = Drawn((x, y) => (x + y) % 2 == 0);
        That(chessboard.WallRects().Length == Side * Side / 2);
        That(chessboard.WallOutlines().Length == Side * Side / 2);
    }

    public static void SolidValuesReplaceTheThreshold()
    {
        var map = new TileMap([0, 3, 3, 1], 4, 1);
        That(map.WallRects(solid: [3]).SequenceEqual([new TileRect(1, 0, 2, 1)]));
        That(map.WallRects(solid: []).Length == 0);
        That(map.Autotile(AutotileSet.Edge16, Beyond.Open, [3]).Row(0).SequenceEqual<byte>([255, 2, 8, 255]));
    }

    public static void MistakesAreExceptions()
    {
        var typo = Throws<RecipeException>(
            () => Recipe.Parse("[[stage]]\nuse = 'carve_cave'\nopn_share = 0.3"), "did you mean \"open_share\"?");
        That(typo is { Status: Status.Recipe, Line: 3, Column: 1, Seed: null });
        var recipe = Recipe.Parse(Rats);
        var unmet = Throws<RecipeException>(() => recipe.With("require.rooms", 3).Run(9), "rooms of at least 3");
        That(unmet is { Status: Status.Unmet, Seed: 9 });
        Throws<RecipeException>(() => Recipe.BuiltIn("crpyt"), "crypt");
        Throws<RecipeException>(() => Recipe.Parse(""));
        Throws<RecipeException>(() => recipe.With("depth", double.NaN));
        Throws<KeyNotFoundException>(() => _ = recipe.Legend["lava"], "moss");
        Refused(Status.Seed, () => recipe.Run(-1));
        Refused(Status.Seed, () => recipe.Run(Recipe.MaxSeed + 1));
        Refused(Status.NotALevel, () => Recipe.BuiltIn("wilds").Run(1));
        Throws<RecipeException>(() => recipe.Run(1, 0, 0));
    }

    public static void BadArgumentsAreExceptions()
    {
        var recipe = Recipe.Parse(Rats);
        Level level = recipe.Run(1);
        Throws<ArgumentNullException>(() => Recipe.Parse((string)null!), "text");
        Throws<ArgumentNullException>(() => _ = new Pathfinder(null!), "map");
        Throws<ArgumentException>(() => Recipe.BuiltIn("crypt\0x"), "NUL");
        Throws<ArgumentException>(() => Recipe.Parse("\ud800"));
        Throws<ArgumentOutOfRangeException>(() => recipe.Run(1, -80, 50), "width");
        Throws<ArgumentOutOfRangeException>(() => _ = level[80, 0], "80x50");
        Throws<ArgumentOutOfRangeException>(() => new Carver(9, 9).Mark1(-1), "tile");
        Refused(Status.MapSize, () => recipe.Run(1, 65536, 65536));
        Refused(Status.TileCount, () => _ = new Carver(new int[80], 9, 9));
        Refused(Status.OffMap, () => level.FindPath(new(-1, 0), new(1, 1)));
        Refused(Status.Neighbours, () => level.Distances(new TilePoint(1, 1), (Neighbours)5));
        Refused(Status.Costs, () => level.FindPath(new(1, 1), new(2, 2), costs: [new TileCost(1, -1)]));
        Refused(Status.Autotile, () => level.Autotile((AutotileSet)9));
        Refused(Status.Beyond, () => level.WallOutlines((Beyond)9));
        Refused(Status.SceneSize, () => new TileMap([0], 1, 1).Autotile(AutotileSet.Blob47, Beyond.Margin));
        Refused(Status.BufferTooSmall, () => level.FillAutotiles(AutotileSet.Blob47, []));
        Refused(Status.BufferTooSmall, () => level.FillAutotiles(AutotileSet.Dual, new byte[4000]));
        Refused(Status.BufferTooSmall, () => new Pathfinder(level).FillDistances([new(1, 1)], new int[5]));
        Throws<DrunkardException>(() => new Pathfinder(level).FillDistances([new(1, 1)], []));
    }
}
