package dev.boxwood.cli;

import java.nio.file.Path;

/** What a file's name says that it holds, in any letter case. */
final class FileNames {
  static final String BAKED = ".bvhpb";
  static final String COMPRESSED = ".gz";

  private FileNames() {}

  static boolean isMesh(Path path) {
    return MeshFormat.of(path).isPresent();
  }

  static boolean isCompressed(Path path) {
    return endsWith(path, COMPRESSED);
  }

  /** The path beside a mesh that its baked file gets by default. */
  static Path baked(Path mesh) {
    String name = String.valueOf(mesh.getFileName());
    int suffix =
        (isCompressed(mesh) ? COMPRESSED.length() : 0)
            + MeshFormat.of(mesh).map(format -> format.suffix.length()).orElse(0);
    return mesh.resolveSibling(name.substring(0, name.length() - suffix) + BAKED);
  }

  static boolean endsWith(Path path, String suffix) {
    String name = path.toString();
    return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
  }
}
