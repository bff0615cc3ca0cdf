package dev.boxwood.gltf.internal.meshopt;

/** A compressed view cannot be decoded. */
public final class MeshoptException extends Exception {
  /** What is wrong, as the end of a sentence about the view. */
  public final String predicate;

  MeshoptException(String predicate) {
    super(predicate);
    this.predicate = predicate;
  }

  static void require(boolean holds, String predicate) throws MeshoptException {
    if (!holds) {
      throw new MeshoptException(predicate);
    }
  }
}
