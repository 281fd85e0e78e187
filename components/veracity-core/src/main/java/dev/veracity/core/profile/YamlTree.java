package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Setting.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML as settings. It constructs no objects, so {@code NO} and {@code 007} stay text. */
final class YamlTree {
  private static final int MAX_VALUES = 200_000;
  private static final int MAX_DEPTH = 20;
  private static final Set<Tag> TAGS = Set.of(Tag.STR, Tag.SEQ, Tag.MAP);

  private final String origin;
  private int values;

  private YamlTree(String origin) {
    this.origin = origin;
  }

  static Setting read(String yaml, String origin) {
    LoaderOptions options = new LoaderOptions();
    // What the aliases expand to is bounded instead.
    options.setMaxAliasesForCollections(MAX_VALUES);
    Resolver textOnly =
        new Resolver() {
          @Override
          protected void addImplicitResolvers() {}
        };
    Node root;
    try {
      root =
          new Composer(new ParserImpl(new StreamReader(yaml)), textOnly, options).getSingleNode();
    } catch (MarkedYAMLException e) {
      throw syntaxError(e, origin);
    } catch (YAMLException e) {
      throw new UsageException(
          origin + " is not YAML: " + e.getMessage() + ". Save the profile as plain text.", e);
    } catch (StackOverflowError e) {
      throw new UsageException(origin + " is nested deeper than " + MAX_DEPTH + " levels.", e);
    }
    if (root == null) {
      throw Setting.error(origin, 1, "the profile is empty. Start it with a name: line.");
    }
    return new YamlTree(origin).setting(root, lineOf(root), 0);
  }

  private static UsageException syntaxError(MarkedYAMLException e, String origin) {
    Mark start = e.getContextMark();
    String context =
        start == null ? "" : " (" + e.getContext() + " from line " + (start.getLine() + 1) + ")";
    return Setting.error(
        origin,
        e.getProblemMark().getLine() + 1,
        "this is not valid YAML: "
            + e.getProblem()
            + context
            + ". Indent with spaces, close every bracket, and put patterns, expressions and"
            + " names with brackets in single quotes.");
  }

  private Setting setting(Node node, int line, int depth) {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) {
      throw Setting.error(
          origin,
          line,
          String.format(
              "the profile has more than %d values or %d levels. Use fewer aliases.",
              MAX_VALUES, MAX_DEPTH));
    }
    if (!TAGS.contains(node.getTag())) {
      throw Setting.error(
          origin, line, "a profile can't have YAML tags. Remove the tag, or quote the value.");
    }
    if (node instanceof ScalarNode) {
      ScalarNode scalar = (ScalarNode) node;
      Kind kind = scalar.isPlain() ? Kind.PLAIN : Kind.QUOTED;
      return new Setting(origin, line, kind, scalar.getValue(), List.of(), Map.of());
    }
    if (node instanceof MappingNode) {
      return new Setting(origin, line, Kind.MAP, "", List.of(), members((MappingNode) node, depth));
    }
    List<Setting> elements = new ArrayList<>();
    for (Node element : ((SequenceNode) node).getValue()) {
      elements.add(setting(element, lineOf(element), depth + 1));
    }
    return new Setting(origin, line, Kind.LIST, "", elements, Map.of());
  }

  private Map<String, Setting> members(MappingNode node, int depth) {
    Map<String, Setting> members = new LinkedHashMap<>();
    for (NodeTuple member : node.getValue()) {
      int line = lineOf(member.getKeyNode());
      String key = setting(member.getKeyNode(), line, depth + 1).text();
      if (key.isEmpty()) {
        throw Setting.error(origin, line, "a key must be a name. Write it as name: value.");
      }
      Setting earlier = members.put(key, setting(member.getValueNode(), line, depth + 1));
      if (earlier != null) {
        throw Setting.error(
            origin, line, "'" + key + "' is already set on line " + earlier.line() + ". Keep one.");
      }
    }
    Setting merged = members.remove("<<");
    if (merged != null) {
      for (Setting map : merged.kind() == Kind.LIST ? merged.elements() : List.of(merged)) {
        if (map.kind() != Kind.MAP) {
          throw merged.error("'<<' must be followed by the alias of a map, such as *money.");
        }
        map.members().forEach(members::putIfAbsent);
      }
    }
    return members;
  }

  private static int lineOf(Node node) {
    return node.getStartMark().getLine() + 1;
  }
}
