package dev.boxwood.cli;

import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Runs the short commands on a made-up terrain. The launcher has the JVM watch this once and cache
 * the classes and profiles that it needed, which makes later starts quick.
 */
final class Rehearsal {
  private static final int GRID = 100;
  private static final List<String> COMMANDS =
      List.of(
          "build ./mesh.obj",
          "info ./mesh.bvhpb",
          "info ./mesh.bvhpb --json",
          "verify ./mesh.bvhpb",
          "trace ./mesh.bvhpb --rays ./rays.csv -o ./hits.npy",
          "trace ./mesh.bvhpb --rays ./rays.csv -o ./hits.csv --json",
          "trace ./mesh.bvhpb --rays ./rays.csv --query any",
          "points ./mesh.bvhpb --points ./points.csv",
          "points ./mesh.bvhpb --grid 48 --query signed-distance -o ./grid.npy",
          "points ./mesh.bvhpb --grid 48 --query inside -o ./grid.npy",
          "exposure ./mesh.bvhpb --faces --directions ./points.csv -o ./hours.npy",
          "exposure ./mesh.bvhpb --points ./points.csv --directions ./points.csv",
          "collide ./mesh.bvhpb ./mesh.bvhpb --json -o ./pairs.csv",
          "export ./mesh.bvhpb -o ./boxes.obj",
          "build --help");

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("boxwood");
    try {
      run(folder);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
    // The cache then holds the vector kernel's classes and profiles, if this JVM can run it.
    Bvh.warmUp();
    // The way in and out has classes of its own.
    Main.main(new String[] {"--version"});
  }

  /** Returns whether every command succeeded. */
  static boolean run(Path folder) throws IOException {
    writeInputs(folder);
    Terminal terminal = new Terminal(OutputStream.nullOutputStream(), System.err, false);
    boolean succeeded = true;
    for (String command : COMMANDS) {
      String[] args = command.split(" ", -1);
      for (int i = 0; i < args.length; i++) {
        args[i] = args[i].startsWith("./") ? folder.resolve(args[i]).toString() : args[i];
      }
      succeeded &= Main.execute(terminal, args) == Failure.NONE;
    }
    return succeeded;
  }

  private static void writeInputs(Path folder) throws IOException {
    StringBuilder mesh = new StringBuilder();
    StringBuilder rays = new StringBuilder("ox,oy,oz,dx,dy,dz\n");
    for (int x = 0; x < GRID; x++) {
      for (int y = 0; y < GRID; y++) {
        mesh.append("v " + x + " " + y + " " + (float) Math.sin(0.01 * x * y) + "\n");
        int last = x * GRID + y + 1;
        if (x > 0 && y > 0) {
          mesh.append("f " + last + " " + (last - GRID) + " " + (last - GRID - 1) + "\n");
          mesh.append("f " + last + " " + (last - GRID - 1) + " " + (last - 1) + "\n");
        }
      }
      rays.append(x + ",50,9," + Math.sin(x) + "," + Math.cos(x) + ",-1\n");
    }
    Files.writeString(folder.resolve("mesh.obj"), mesh);
    Files.writeString(folder.resolve("rays.csv"), rays);
    Files.writeString(folder.resolve("points.csv"), "1,2,3\n");
  }
}
