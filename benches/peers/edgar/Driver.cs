// Lays out a graph with Edgar. Its one argument is a Job, as JSON, and it prints a line of JSON for each seed.

using System.Runtime.InteropServices;
using System.Text.Json;
using Edgar.Geometry;
using Edgar.GraphBasedGenerator.Grid2D;

// Edgar's outlines run through the walls, and its lengths count steps between tiles, so a door of one tile has none.
const int DoorLength = 0;

var json = new JsonSerializerOptions(JsonSerializerDefaults.Web);
var job = JsonSerializer.Deserialize<Job>(args[0], json);
var level = Describe(job);

// The first layout has the code compiled.
LayOut(job.Seeds[0]);
foreach (var seed in job.Seeds)
{
    Console.WriteLine(JsonSerializer.Serialize(LayOut(seed), json));
}

object LayOut(int seed)
{
    var generator = new GraphBasedGeneratorGrid2D<int>(level);
    generator.InjectRandomGenerator(new Random(seed));
    var start = ProcessorMicroseconds();
    var layout = generator.GenerateLayout();
    var nanoseconds = 1e3 * (ProcessorMicroseconds() - start);

    var rooms = layout.Rooms.OrderBy(room => room.Room);
    var doors = rooms.SelectMany(room => room.Doors.Select(door => door.DoorLine.From + room.Position));
    return new { nanoseconds, floors = rooms.Select(FloorOf), doors = doors.Select(at => new[] { at.X, at.Y }) };
}

// .NET's own processor time moves in steps of 10 ms.
[DllImport("libc", EntryPoint = "clock")]
static extern nint ProcessorMicroseconds();

static int[] FloorOf(LayoutRoomGrid2D<int> room)
{
    var walls = (room.Outline + room.Position).BoundingRectangle;
    return [walls.A.X + 1, walls.A.Y + 1, walls.Width - 1, walls.Height - 1];
}

static LevelDescriptionGrid2D<int> Describe(Job job)
{
    var room = new RoomDescriptionGrid2D(false, job.Sizes.Select(size => Room(size[0], size[1])).ToList());
    var level = new LevelDescriptionGrid2D<int>();
    for (var number = 0; number < job.Rooms; number++)
    {
        level.AddRoom(number, room);
    }
    if (job.Corridors.Length == 0)
    {
        Array.ForEach(job.Links, link => level.AddConnection(link[0], link[1]));
        return level;
    }
    var corridor = new RoomDescriptionGrid2D(true, job.Corridors.SelectMany(Corridors).ToList());
    var next = job.Rooms;
    foreach (var link in job.Links)
    {
        level.AddRoom(next, corridor);
        level.AddConnection(link[0], next);
        level.AddConnection(next, link[1]);
        next++;
    }
    return level;
}

static RoomTemplateGrid2D Room(int width, int height) =>
    new(PolygonGrid2D.GetRectangle(width + 1, height + 1), new SimpleDoorModeGrid2D(DoorLength, 1));

// Straight, one tile wide, and so many tiles from floor to floor: one across and one down.
static RoomTemplateGrid2D[] Corridors(int tiles) =>
    [Passage(tiles - 1, 2, new(0, 1), new(tiles - 1, 1)), Passage(2, tiles - 1, new(1, 0), new(1, tiles - 1))];

static RoomTemplateGrid2D Passage(int width, int height, EdgarVector2Int start, EdgarVector2Int end) =>
    new(PolygonGrid2D.GetRectangle(width, height), new ManualDoorModeGrid2D([new DoorGrid2D(start, start), new(end, end)]));

record Job(int Rooms, int[][] Links, int[][] Sizes, int[] Corridors, int[] Seeds);
