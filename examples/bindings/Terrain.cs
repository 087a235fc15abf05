// Prints the fingerprint and a checksum of the world with a seed. Usage: mono Terrain.exe SEED
using System;
using System.Runtime.InteropServices;
using System.Text;

// What a Unity or Godot script would use. It needs no unsafe code. Give each thread its own.
public sealed class World
{
    const string Library = "world";
    const CallingConvention C = CallingConvention.Cdecl;

    [DllImport(Library, CallingConvention = C)] static extern UIntPtr world_plan_words();
    [DllImport(Library, CallingConvention = C)] static extern int world_seed_text([Out] int[] plan, byte[] utf8, UIntPtr length);
    [DllImport(Library, CallingConvention = C)] static extern void world_fingerprint(int[] plan, [Out] byte[] digits);
    [DllImport(Library, CallingConvention = C)] static extern UIntPtr fixnoise_scratch_size();
    [DllImport(Library, CallingConvention = C)] static extern int fixnoise_fill(int[] plan, [Out] int[] samples, int[] box, int[] scratch);
    [DllImport(Library, CallingConvention = C)] static extern uint fixnoise_crc32(uint crc, int[] samples, UIntPtr count);

    readonly int[] plan = new int[(int)world_plan_words()];
    readonly int[] scratch = new int[(int)fixnoise_scratch_size() / 4];

    public World(string seed)
    {
        // Encoding.UTF8 would turn a lone surrogate into another seed. This throws.
        byte[] utf8 = new UTF8Encoding(false, true).GetBytes(seed);
        int status = world_seed_text(plan, utf8, (UIntPtr)utf8.Length);
        if (status != 0) throw new ArgumentException("that is no seed: status " + status);
    }

    public string Fingerprint()
    {
        var digits = new byte[17];
        world_fingerprint(plan, digits);
        return Encoding.ASCII.GetString(digits, 0, 16);
    }

    // The first field, in 16.16.
    public int[] Fill(int x, int y, int width, int height)
    {
        var samples = new int[checked(width * height)];
        // A fixnoise_box: dimensions, x, y, z, width, height, depth, step.
        int status = fixnoise_fill(plan, samples, new[] { 2, x, y, 0, width, height, 1, 1 }, scratch);
        if (status != 0) throw new ArgumentException("the fill failed: status " + status);
        return samples;
    }

    public static uint Checksum(int[] samples) => fixnoise_crc32(0, samples, (UIntPtr)samples.Length);
}

static class Program
{
    static void Main(string[] args)
    {
        var world = new World(args[0]);
        Console.WriteLine(world.Fingerprint() + " " + World.Checksum(world.Fill(-128, -128, 256, 256)));
    }
}
