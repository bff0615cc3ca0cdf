package dev.boxwood.gltf.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boxwood.builder.internal.UserText;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** What an asset's URIs may lead to: their own data, or a file in the asset's folder tree. */
public final class Uris {
  private static final String DATA = "data:";
  private static final String BASE_64 = ";base64";

  private Uris() {}

  public static boolean isData(String uri) {
    return uri.regionMatches(true, 0, DATA, 0, DATA.length());
  }

  /** Undoes escapes such as "%20". Exporters also write names as they are, with any "%". */
  public static String unescaped(String uri) {
    try {
      return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return uri;
    }
  }

  static byte[] data(Json uri) {
    String text = uri.text();
    int comma = text.indexOf(',');
    if (!text.regionMatches(true, comma - BASE_64.length(), BASE_64, 0, BASE_64.length())) {
      throw uri.fault("holds data that is not in base64");
    }
    try {
      String payload = unescaped(text.substring(comma + 1));
      return Base64.getDecoder().decode(payload.replace("\n", "").replace("\r", ""));
    } catch (IllegalArgumentException e) {
      throw uri.fault("holds damaged base64");
    }
  }

  /** Returns the real path of the file that a URI names. */
  static Path file(Json uri, Path asset) throws IOException {
    String text = uri.text();
    String quoted = "is " + UserText.quote(text);
    if (text.matches("(?s)([a-zA-Z][-+.a-zA-Z0-9]*:|[/\\\\]).*")) {
      throw uri.fault(quoted + ", but only a path from the asset's folder is read");
    }
    Path folder = asset.toAbsolutePath().resolveSibling("").toRealPath();
    for (String name : List.of(unescaped(text), text)) {
      Path file;
      try {
        file = folder.resolve(name.replace('\\', '/')).normalize();
      } catch (InvalidPathException e) {
        continue;
      }
      boolean present = file.startsWith(folder) && Files.isRegularFile(file);
      // A link may lead outside too.
      Path real = present ? file.toRealPath() : file;
      if (!real.startsWith(folder)) {
        throw uri.fault(quoted + ", which leads outside the asset's folder");
      }
      if (present) {
        return real;
      }
    }
    throw uri.fault(quoted + ", and there is no such file");
  }
}
