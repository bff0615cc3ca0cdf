package dev.boxwood.builder;

import static dev.boxwood.proto.FileLayout.PART_WORDS;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.builder.internal.write.BakeRefusedException;
import dev.boxwood.proto.Material;
import dev.boxwood.proto.PartNames;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides which triangles are double-sided. */
final class Sides {
  private static final int NAMES_SHOWN = 8;

  private Sides() {}

  static BitSet doubleSided(MeshData mesh, Topology topology, BuildOptions options) {
    BitSet triangles = byPart(mesh, options);
    triangles.or(mesh.doubleSided);
    switch (options.doubleSided()) {
      case NONE -> {}
      case ALL -> triangles.set(0, mesh.triangleCount());
      case AUTO -> triangles.or(topology.openTriangles());
    }
    triangles.andNot(topology.leftOut);
    return triangles;
  }

  private static BitSet byPart(MeshData mesh, BuildOptions options) {
    List<Material> materials = mesh.catalog.getMaterialsList();
    List<String> materialNames = materials.stream().map(Material::getName).toList();
    BitSet chosenMaterials = match("material", materialNames, options.doubleSidedMaterials());
    for (int i = 0; i < materials.size(); i++) {
      if (isTransparent(materials.get(i))) {
        chosenMaterials.set(i);
      }
    }
    // In the order of a run's words.
    BitSet[] chosen = {
      match("object", mesh.catalog.getObjectsList(), options.doubleSidedObjects()),
      match("group", mesh.catalog.getGroupsList(), options.doubleSidedGroups()),
      chosenMaterials
    };
    BitSet triangles = new BitSet();
    int[] parts = mesh.parts;
    for (int run = 0; run < parts.length; run += PART_WORDS) {
      int end = run + PART_WORDS < parts.length ? parts[run + PART_WORDS] : mesh.triangleCount();
      for (int kind = 0; kind < chosen.length; kind++) {
        int index = parts[run + 1 + kind];
        if (index >= 0 && chosen[kind].get(index)) {
          triangles.set(parts[run], end);
        }
      }
    }
    return triangles;
  }

  /** Models 6, 7 and 9 are glass. Model 4 is glass too, but Maya writes it on every material. */
  private static boolean isTransparent(Material material) {
    int model = material.getIllumination();
    return material.getOpacity() < 1 || model == 6 || model == 7 || model == 9;
  }

  private static BitSet match(String kind, List<String> names, Collection<String> wanted) {
    BitSet matches = new BitSet();
    Set<String> asked = wanted.stream().map(PartNames::normalize).collect(Collectors.toSet());
    Set<String> found = new HashSet<>();
    for (int i = 0; i < names.size() && !asked.isEmpty(); i++) {
      List<String> spellings = PartNames.spellings(names.get(i), kind.equals("group"));
      spellings.retainAll(asked);
      found.addAll(spellings);
      matches.set(i, !spellings.isEmpty());
    }
    for (String name : wanted) {
      if (!found.contains(PartNames.normalize(name))) {
        throw new BakeRefusedException(
            "no " + kind + " is named " + UserText.quote(name) + "; the mesh has " + listed(names));
      }
    }
    return matches;
  }

  private static String listed(List<String> names) {
    if (names.isEmpty()) {
      return "none";
    }
    int shown = Math.min(names.size(), NAMES_SHOWN);
    String more = shown < names.size() ? " and " + (names.size() - shown) + " more" : "";
    return String.join(", ", names.stream().limit(shown).map(UserText::quote).toList()) + more;
  }
}
