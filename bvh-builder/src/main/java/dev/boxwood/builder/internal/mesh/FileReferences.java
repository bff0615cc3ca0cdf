package dev.boxwood.builder.internal.mesh;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The paths in mesh and material files, which were often written on another machine. */
public final class FileReferences {
  private FileReferences() {}

  /** Returns a relative path with forward slashes. Of an absolute one only the name is kept. */
  public static String portable(String reference) {
    String path = reference.replace("\"", "").replace('\\', '/').strip();
    if (path.startsWith("/") || path.indexOf(':') >= 0) {
      return fileName(path);
    }
    path = path.replaceAll("/+", "/");
    return path.startsWith("./") ? path.substring(2) : path;
  }

  public static String fileName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf(':')) + 1);
  }

  /** Whether a portable path, taken from the mesh's folder, leads to an ordinary file. */
  public static boolean exists(Path mesh, String path) {
    try {
      return Files.isRegularFile(mesh.resolveSibling(path));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
