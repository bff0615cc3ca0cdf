package dev.boxwood.gltf.internal.file;

import dev.boxwood.builder.MeshException;
import java.nio.file.Path;

/** An asset cannot be used. Whoever catches this knows the file. */
public final class GltfException extends RuntimeException {
  private final long line;
  private final String fault;
  private final boolean sound;

  public GltfException(String fault) {
    this(0, fault, false);
  }

  GltfException(long line, String fault, boolean sound) {
    super(fault);
    this.line = line;
    this.fault = fault;
    this.sound = sound;
  }

  public static GltfException noTriangles(String fault) {
    return new GltfException(0, fault, true);
  }

  public MeshException in(Path file) {
    return sound ? MeshException.noTriangles(file, fault) : new MeshException(file, line, fault);
  }
}
