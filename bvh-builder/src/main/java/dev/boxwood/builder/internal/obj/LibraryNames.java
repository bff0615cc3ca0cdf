package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.source.SyntaxException;
import java.util.LinkedHashSet;
import java.util.Set;

/** The different mtllib statements of a file. Each word costs a search, so they have a limit. */
final class LibraryNames {
  static final int MAX_WORDS = 1 << 15;

  final Set<String> statements = new LinkedHashSet<>();
  private int words;

  void add(String statement) throws SyntaxException {
    if (statement.isEmpty() || !statements.add(statement)) {
      return;
    }
    int space = -1;
    do {
      space = statement.indexOf(' ', space + 1);
      if (++words > MAX_WORDS) {
        throw new SyntaxException(Limits.exceeded(MAX_WORDS, "names in mtllib statements"));
      }
    } while (space >= 0);
  }
}
