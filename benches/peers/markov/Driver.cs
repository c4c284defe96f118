// Runs one of MarkovJunior's models. Its arguments are its DLL, the model's file, a width, a height, the first seed and
// how many seeds. It prints the mean processor time, and the mean count of each letter, as JSON.

using System.Reflection;
using System.Text.Json;
using System.Xml.Linq;

// Its classes are not public.
var interpreterType = Assembly.LoadFrom(args[0]).GetType("Interpreter");
var model = XDocument.Load(args[1], LoadOptions.SetLineInfo).Root;
var (width, height, firstSeed, seeds) = (int.Parse(args[2]), int.Parse(args[3]), int.Parse(args[4]), int.Parse(args[5]));
var interpreter = interpreterType.GetMethod("Load").Invoke(null, [model, width, height, 1]);
var run = interpreterType.GetMethod("Run")
    .CreateDelegate<Func<int, int, bool, IEnumerable<(byte[], char[], int, int, int)>>>(interpreter);

// The first run has the code compiled, and the lists grown.
_ = run(0, 0, false).Last();
var counts = new Dictionary<char, double>();
var nanoseconds = 0.0;
for (var seed = firstSeed; seed < firstSeed + seeds; seed++)
{
    var start = ThreadNanoseconds();
    var (state, letters, _, _, _) = run(seed, 0, false).Last();
    nanoseconds += (ThreadNanoseconds() - start) / seeds;
    foreach (var letter in state)
    {
        counts[letters[letter]] = counts.GetValueOrDefault(letters[letter]) + 1.0 / seeds;
    }
}
Console.WriteLine(JsonSerializer.Serialize(new { nanoseconds, counts }));

static double ThreadNanoseconds()
{
    const int ThreadClock = 3;
    var time = new long[2];
    _ = clock_gettime(ThreadClock, time);
    return 1e9 * time[0] + time[1];

    [System.Runtime.InteropServices.DllImport("libc")]
    static extern int clock_gettime(int clock, long[] time);
}
