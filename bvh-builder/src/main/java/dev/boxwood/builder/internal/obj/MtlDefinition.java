package dev.boxwood.builder.internal.obj;

import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import de.javagl.obj.Mtl;
import de.javagl.obj.Mtls;
import dev.boxwood.builder.internal.mesh.StoredMaterials;
import dev.boxwood.runtime.Material;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The grammar of one material's statements. A bad statement costs only itself. */
final class MtlDefinition {
  /** From CIE XYZ to linear sRGB (IEC 61966-2-1), a row for each of red, green and blue. */
  private static final float[][] XYZ_TO_RGB = {
    {3.2406f, -1.5372f, -0.4986f}, {-0.9689f, 1.8758f, 0.0415f}, {0.0557f, -0.2040f, 1.0570f}
  };

  /** More than any statement of numbers has, so that the rest of a huge one is never split. */
  private static final int MAX_WORDS = 8;

  private interface ColorSetter {
    void set(Float red, Float green, Float blue);
  }

  private final Mtl mtl;
  private final UnaryOperator<String> findTexture;
  private String diffuseMap = "";
  private boolean hasD;

  /** The function turns the rest of a texture's statement into its path. */
  MtlDefinition(String name, UnaryOperator<String> findTexture) {
    this.mtl = Mtls.create(name);
    this.findTexture = findTexture;
  }

  /** Takes a statement with its keyword in lower case. Returns false if it is bad. */
  boolean apply(String keyword, String rest) {
    return switch (keyword) {
      case "kd" -> color(words(rest), mtl::setKd);
      case "ks" -> color(words(rest), mtl::setKs);
      case "ke" -> color(words(rest), mtl::setKe);
      case "tf" -> color(words(rest), mtl::setTf);
      case "ns" -> number(words(rest), mtl::setNs);
      case "ni" -> number(words(rest), mtl::setNi);
      case "illum" -> number(words(rest), model -> mtl.setIllum(model.intValue()));
      case "d" -> number(words(rest), this::setOpacity);
      case "tr" -> number(words(rest), this::setTransparency);
      case "map_kd" -> {
        diffuseMap = Names.withoutComment(rest);
        yield true;
      }
      case "map_ke" -> {
        String map = Names.withoutComment(rest);
        mtl.setMapKe(map.isEmpty() ? null : map);
        yield true;
      }
      default -> true;
    };
  }

  Material finish() {
    if (!diffuseMap.isEmpty()) {
      mtl.setMapKd(findTexture.apply(diffuseMap));
    }
    return Materials.of(mtl);
  }

  private void setOpacity(float opacity) {
    mtl.setD(opacity);
    hasD = true;
  }

  /** Exporters disagree on what Tr means. Those that write 1 mean opaque, not invisible. */
  private void setTransparency(float transparency) {
    if (!hasD) {
      mtl.setD(transparency < 1 ? 1 - transparency : 1);
    }
  }

  private static boolean number(List<String> words, Consumer<Float> setter) {
    float value = parse(words.get(words.size() > 1 && words.getFirst().equals("-halo") ? 1 : 0));
    if (StoredMaterials.isUsable(value)) {
      setter.accept(value);
    }
    return StoredMaterials.isUsable(value);
  }

  private static boolean color(List<String> words, ColorSetter setter) {
    if (words.getFirst().equals("spectral")) {
      // The curve is in a file of its own, which is not read.
      return words.size() > 1;
    }
    boolean xyz = words.getFirst().equals("xyz");
    List<String> numbers = words.subList(xyz ? 1 : 0, words.size());
    if (numbers.isEmpty() || numbers.size() == 2) {
      return false;
    }
    float[] values = new float[3];
    for (int i = 0; i < 3; i++) {
      values[i] = parse(numbers.get(numbers.size() == 1 ? 0 : i));
      if (!StoredMaterials.isUsable(values[i])) {
        return false;
      }
    }
    float[] rgb = xyz ? toRgb(values) : values;
    setter.set(rgb[0], rgb[1], rgb[2]);
    return true;
  }

  private static float[] toRgb(float[] xyz) {
    float[] rgb = new float[3];
    for (int i = 0; i < 3; i++) {
      float[] row = XYZ_TO_RGB[i];
      rgb[i] = Math.max(0, row[0] * xyz[0] + row[1] * xyz[1] + row[2] * xyz[2]);
    }
    return rgb;
  }

  /** Never empty. A comma before a space separates, and any other is a decimal comma. */
  private static List<String> words(String rest) {
    int comment = rest.indexOf('#');
    String text = (comment < 0 ? rest : rest.substring(0, comment)).toLowerCase(Locale.ROOT);
    return List.of(text.replace(", ", " ").replace(',', '.').strip().split(" +", MAX_WORDS));
  }

  private static float parse(String word) {
    try {
      return JavaFloatParser.parseFloat(word);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }
}
