package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.FileReferences;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the files that mtllib statements name. */
final class LibrarySearch {
  /** Where a statement may be cut into names: after ".mtl", after any extension, at any space. */
  private static final List<String> CUTS =
      List.of("(?i)(?<=\\.mtl\"?) +", "(?<=\\.[a-zA-Z]\\w{0,7}\"?) +", " +");

  /** Each file under its real path, so that no spelling has it read twice. */
  final Map<Path, String> files = new LinkedHashMap<>();

  final Set<String> missing = new LinkedHashSet<>();
  final List<String> warnings = new ArrayList<>();

  private final Path obj;

  LibrarySearch(Path obj, LibraryNames names) throws IOException {
    this.obj = obj;
    for (String statement : names.statements) {
      find(statement, 0, missing);
    }
    if (files.isEmpty() && !missing.isEmpty()) {
      findRenamed();
    }
  }

  /** Text may name one file with spaces in its name, or several. Returns whether any is there. */
  private boolean find(String text, int cut, Set<String> lost) throws IOException {
    if (findOne(text)) {
      return true;
    }
    Set<String> lostParts = new LinkedHashSet<>();
    boolean found = false;
    if (cut < CUTS.size() && text.indexOf(' ') >= 0) {
      for (String part : text.split(CUTS.get(cut), -1)) {
        found |= find(part, cut + 1, lostParts);
      }
    }
    // Bare words are names only if one of them proves it.
    lost.addAll(
        found || (cut < CUTS.size() - 1 && !lostParts.isEmpty()) ? lostParts : Set.of(text));
    return found;
  }

  private boolean findOne(String reference) throws IOException {
    String path = FileReferences.portable(reference);
    for (String candidate : List.of(path, FileReferences.fileName(path))) {
      if (FileReferences.exists(obj, candidate)) {
        files.putIfAbsent(obj.resolveSibling(candidate).toRealPath(), candidate);
        return true;
      }
    }
    return false;
  }

  /** People rename the two files together, which leaves the old name in the OBJ. */
  private void findRenamed() throws IOException {
    String twin = String.valueOf(obj.getFileName()).replaceFirst("(?i)(\\.obj)?(\\.gz)?$", ".mtl");
    if (findOne(twin)) {
      String lost = UserText.quote(missing.iterator().next());
      warnings.add("read " + UserText.quote(twin) + " in place of the missing " + lost);
      missing.clear();
    }
  }
}
