package dev.boxwood.builder.internal.source;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.Polygons;

/** Gathers faces a corner at a time, to be handed to a {@link MeshBuilder} in batches. */
public final class FaceList {
  public final IntList vertices = new IntList();
  public final IntList normals = new IntList();
  public final IntList texcoords = new IntList();

  private final IntList sizes = new IntList();
  private int faceStart;

  /** Sets the normal or the texture coordinate of the corner whose vertex is added next. */
  public void addAttribute(IntList attribute, int number) {
    pad(attribute);
    attribute.add(number);
  }

  /** Returns how many corners the unfinished face has. */
  public int corners() {
    return vertices.size() - faceStart;
  }

  public void endFace() {
    sizes.add(corners());
    faceStart = vertices.size();
  }

  public int faces() {
    return sizes.size();
  }

  /** Returns the faces and empties the list. */
  public Polygons drain() {
    int[] normalNumbers = drain(normals);
    int[] texcoordNumbers = drain(texcoords);
    faceStart = 0;
    return new Polygons(sizes.drain(), vertices.drain(), normalNumbers, texcoordNumbers);
  }

  public static void addTo(MeshBuilder mesh, Polygons faces) {
    mesh.polygons(faces.sizes, faces.vertices, faces.normals, faces.texcoords);
  }

  private int[] drain(IntList attribute) {
    if (attribute.size() > 0) {
      pad(attribute);
    }
    return attribute.drain();
  }

  private void pad(IntList attribute) {
    while (attribute.size() < vertices.size()) {
      attribute.add(Polygons.ABSENT);
    }
  }
}
