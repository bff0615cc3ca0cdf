package dev.boxwood.cli;

import java.nio.file.Path;
import java.util.List;

/** Says how large a heap to ask for after the one given has run out. */
final class HeapAdvice {
  private static final long MIB = 1 << 20;
  private static final long BASE_BYTES = 64 * MIB;
  // What the default build takes at most, if the triangles share their edges.
  private static final long BYTES_PER_TRIANGLE = 250;
  // Loose triangles take three times that, for their rims. Few huge meshes are made of them.
  private static final long MOST_FOR_RIMS = 2048 * MIB;
  private static final long GZIP_RATIO = 5;

  private HeapAdvice() {}

  static String forInputs(List<Path> inputs) {
    long heap = Runtime.getRuntime().maxMemory();
    long wanted = 2 * heap;
    for (Path input : inputs) {
      if (FileNames.isMesh(input)) {
        long bytes = toBuild(input);
        wanted = Math.max(wanted, BASE_BYTES + bytes + Math.min(2 * bytes, MOST_FOR_RIMS));
      }
    }
    String size =
        wanted > 1024 * MIB
            ? Math.ceilDiv(wanted, 1024 * MIB) + "g"
            : Math.ceilDiv(wanted, 64 * MIB) * 64 + "m";
    return "out of memory with a heap of "
        + heap / MIB
        + " MiB; give more by setting the environment variable BOXWOOD_OPTS=-Xmx"
        + size;
  }

  /** A generous guess, from its size alone, at the heap bytes that building a mesh takes. */
  static long toBuild(Path mesh) {
    long ratio = FileNames.isCompressed(mesh) ? GZIP_RATIO : 1;
    MeshFormat format = MeshFormat.of(mesh).orElse(MeshFormat.OBJ);
    return mesh.toFile().length() * ratio / format.bytesPerTriangle * BYTES_PER_TRIANGLE;
  }
}
