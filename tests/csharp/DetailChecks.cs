using Drunkard;
using static Expect;

static class DetailChecks
{
    const string Shrine = """
        [[stage]]
        use = "add_vaults"
        turn = false
        vaults = [{ name = "shrine", tags = ["holy"], props = { gold = 5 }, art = "#####\n#...#\n#...#\n##.##" }]
        [[stage]]
        use = "place_rooms"
        count = 4
        [[stage]]
        use = "link_rooms"
        [[stage]]
        use = "connect"
        [[stage]]
        use = "place_doors"
        [[stage]]
        use = "add_things"
        name = "rats"
        kind = "rat"
        count = 6
        props = { level = 3, mood = "злой", boss = true, speed = 2.0 }
        """;

    static Level MakeShrine() => Recipe.Parse(Shrine).Run(7, 48, 30);

    public static void PropsKeepTheirTypes()
    {
        Fields props = MakeShrine().Things[0].Props;
        That(props["level"] is 3L && props["speed"] is 2.0 && props["mood"] is "злой" && props["boss"] is true);
        That(props.GetInt("level") == 3 && props.GetDouble("level") == 3 && props.GetDouble("speed") == 2);
        That(props.GetString("mood", "kind") == "злой" && props.GetBool("boss", false));
        That(props.GetInt("gold", 9) == 9 && props.GetDouble("mass", 0.5) == 0.5 && !props.GetBool("tame", false));
        Throws<KeyNotFoundException>(() => props.GetLong("gold"), "gold");
        Throws<InvalidCastException>(() => props.GetInt("speed"), "speed");
    }

    public static void ThingsAreStillTheirKindIdAndTile()
    {
        Thing placed = MakeShrine().Things[0];
        (string kind, long id, TilePoint at) = placed;
        var made = new Thing(kind, id, at);
        That(made == placed && new HashSet<Thing> { made }.Contains(placed) && made with { Id = 99 } != placed);
        That(placed.ToString() == $"Thing {{ Kind = rat, Id = 1, At = {at} }}");
        That(made.Props.Count == 0 && default(Thing).Props.Count == 0 && (placed with { Id = 99 }).Props.Count == 4);
    }

    public static void AWorldsThingsHaveProps()
    {
        var recipe = Recipe.Parse("biome = [{ name = 'a' }]\nthings = [{ kind = 'rat', every = 60, props.level = 4 }]");
        WorldThing placed = new World(recipe, 7).GetRegion(1L << 33, 0, 64, 64).Things[0];
        (string kind, long id, WorldPoint at) = placed;
        That(placed.Props["level"] is 4L && at.X >= 1L << 33 && new WorldThing(kind, id, at) == placed);
    }

    public static void AVaultIsARoomAfterTheListedOnes()
    {
        Level level = MakeShrine();
        That(level.Rooms.Count == 4);
        That(level.AllRooms.Take(4).Select(room => room.Bounds).SequenceEqual(level.Rooms.Select(room => room.Bounds)));
        That(level.AllRooms[0] is { Origin: "listed", Name: null, Mirror: null, QuarterTurns: null, Tags: [] });
        RoomInfo vault = level.AllRooms[4];
        That(vault is { Index: 4, Origin: "vault", Shape: "irregular", Name: "shrine", Tags: ["holy"] });
        That(vault is { Mirror: false, QuarterTurns: 0, IsMinor: false, Bounds: { Width: 5, Height: 4 } });
        That(vault.Props["gold"] is 5L);
    }

    public static void RoomsDoorsAndTheRoomMapAgree()
    {
        Level level = MakeShrine();
        foreach (RoomInfo room in level.AllRooms)
        {
            That(room.GetTiles().Count() == room.Size && room.GetTiles().All(at => level.RoomAt(at) == room));
            That(level.RoomMap[room.Centre] == room.Index + 1);
            That(room.WaysIn.Count > 0 && room.WaysIn.All(way => way.Width > 0 && level.RoomAt(way.At) != room));
            That(room.Neighbours.Count > 0);
            That(room.Neighbours.All(other => level.AllRooms[other].Neighbours.Contains(room.Index)));
        }
        That(level.AllDoors.Count > 0);
        foreach (DoorInfo door in level.AllDoors)
        {
            (int x, int y) = door.Facing switch
            {
                "north" => (0, 1),
                "south" => (0, -1),
                "east" => (-1, 0),
                _ => (1, 0),
            };
            That(level.RoomAt(door.At.X + x, door.At.Y + y)!.Index == door.Rooms[0]);
        }
        That(level.RoomAt(0, 0) == null && level.RoomAt(-1, 99) == null);
    }

    public static void DetailsAreOfTheLevelAsItWasMade()
    {
        var carver = new Carver(48, 30);
        Level level = carver.Run(Recipe.Parse(Shrine), 7);
        carver.Run(Recipe.Parse("stage = [{ use = 'carve_cave' }]"), 1);
        carver.Dispose();
        Collect();
        That(level.RoomMap.AsSpan().SequenceEqual(MakeShrine().RoomMap.AsSpan()));
        That(level.Things.SequenceEqual(MakeShrine().Things) && level.Notes.Count == 0);
    }

    public static void ThreadsShareALevelsDetails()
    {
        var recipe = Recipe.Parse(Shrine);
        for (int seed = 0; seed < 50; seed++)
        {
            Level level = recipe.Run(seed);
            Func<object>[] reads = [() => level.Things, () => level.AllRooms, () => level.Notes, () => level.AllDoors];
            object[] found = new object[2 * reads.Length];
            Parallel.For(0, found.Length, index => found[index] = reads[index % reads.Length]());
            That(found.Select((list, index) => list == reads[index % reads.Length]()).All(isSame => isSame));
        }
    }

    public static void ForgottenDetailsDoNotPileUp()
    {
        // Each level holds about 2 MB of this text in native memory, so 600 MB would be left if none were freed.
        var recipe = Recipe.Parse(Shrine).With("rats.props.story", new string('x', 4000));
        recipe = recipe.With("place_rooms.count", 30).With("rats.count", 500);
        long before = Environment.WorkingSet;
        for (int seed = 0; seed < 300; seed++)
            recipe.Run(seed);
        That(Environment.WorkingSet - before < 300_000_000, $"{Environment.WorkingSet - before} bytes is little");
    }

    public static void AStageThatIsAimedAtNoRoomLeavesANote()
    {
        static Level AimedAt(string tag) => Recipe.Parse(Shrine)
            .With("rats.where", new Dictionary<string, string[]> { ["tag"] = [tag] }).Run(7, 48, 30);

        Level holy = AimedAt("holy");
        That(holy.Things.Count > 0 && holy.Things.All(thing => holy.RoomAt(thing.At)!.Name == "shrine"));
        That(AimedAt("crypt") is { Things: [], Notes: [string note] } && note.Contains("placed 0 of 6"));
    }

    public static void SettingsMayHoldPropsAndOdds()
    {
        var props = new Dictionary<string, object>
        {
            ["level"] = new[] { 5, 5 },
            ["speed"] = 1.0,
            ["code"] = "42",
            ["said"] = new[] { "true" },
        };
        var weights = new Dictionary<string, int> { ["bat"] = 1, ["rat"] = 0 };
        var odds = new Dictionary<string, object> { ["odds"] = weights };
        Thing thing = Recipe.Parse(Shrine).With("rats.props", props).With("rats.kind", odds).Run(7).Things[0];
        That(thing.Kind == "bat" && thing.Props["level"] is 5L && thing.Props["speed"] is 1.0);
        That(thing.Props["code"] is "42" && thing.Props["said"] is "true");
    }
}
