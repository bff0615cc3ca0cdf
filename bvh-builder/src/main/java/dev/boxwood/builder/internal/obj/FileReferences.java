package dev.boxwood.builder.internal.obj;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The paths in OBJ and MTL files, which were often written on another machine. */
final class FileReferences {
  private FileReferences() {}

  /** Returns a relative path with forward slashes. Of an absolute one only the name is kept. */
  static String portable(String reference) {
    String path = reference.replace("\"", "").replace('\\', '/').strip();
    if (path.startsWith("/") || path.indexOf(':') >= 0) {
      return fileName(path);
    }
    path = path.replaceAll("/+", "/");
    return path.startsWith("./") ? path.substring(2) : path;
  }

  static String fileName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf(':')) + 1);
  }

  /** Whether a portable path, taken from the OBJ's folder, leads to an ordinary file. */
  static boolean exists(Path obj, String path) {
    try {
      return Files.isRegularFile(obj.resolveSibling(path));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
