package dev.boxwood.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * The mesh formats by their names. Of two files that differ in nothing else, a folder takes the
 * earlier.
 */
enum MeshFormat {
  OBJ(".obj", 20),
  GLB(".glb", 5),
  GLTF(".gltf", 5),
  STL(".stl", 50),
  PLY(".ply", 19);

  static final String SUFFIXES = ".obj, .glb, .gltf, .stl or .ply";

  final String suffix;

  /** About the fewest bytes that a file spends on a triangle. */
  final int bytesPerTriangle;

  MeshFormat(String suffix, int bytesPerTriangle) {
    this.suffix = suffix;
    this.bytesPerTriangle = bytesPerTriangle;
  }

  /**
   * Returns what a name promises, gzipped or not. How a file is read depends on its content alone.
   */
  static Optional<MeshFormat> of(Path file) {
    String end = FileNames.isCompressed(file) ? FileNames.COMPRESSED : "";
    return Arrays.stream(values())
        .filter(format -> FileNames.endsWith(file, format.suffix + end))
        .findAny();
  }
}
