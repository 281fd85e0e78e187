package dev.veracity.core.infer;

import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.validation.Respelling;
import dev.veracity.core.validation.SpellingSurvey;
import dev.veracity.core.validation.Validator;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tries a field's settings on values with the real checks, so a draft means what it says. */
final class Probes {
  private static final String FIELD = "value";
  private static final Columns HEADER = new Columns(List.of(FIELD), ',');

  private final Map<Map<String, Object>, RecordType> types = new HashMap<>();

  /** How many of the values an ingest would accept. */
  int fits(Map<String, Object> settings, List<Object> values, boolean inTable) {
    return values.size() - misfits(settings, values, inTable).size();
  }

  List<Object> misfits(Map<String, Object> settings, List<Object> values, boolean inTable) {
    RecordType type = types.computeIfAbsent(Map.copyOf(settings), Probes::typeWith);
    SpellingSurvey survey = new SpellingSurvey(type);
    if (inTable) {
      values.forEach(value -> survey.observe(row(value)));
    }
    Respelling respelling = survey.result();
    Validator validator = Validator.of(type);
    List<Object> misfits = new ArrayList<>();
    for (Object value : values) {
      Body body = inTable ? respelling.apply(row(value)) : new ValueBody(Map.of(FIELD, value));
      if ((inTable && !respelling.errors(row(value)).isEmpty())
          || !validator.check(Scope.of(new Message(body, Map.of()), Instant.EPOCH)).passed()) {
        misfits.add(value);
      }
    }
    return misfits;
  }

  private static Row row(Object value) {
    return Row.of(HEADER, new String[] {Values.text(value)}, null);
  }

  private static RecordType typeWith(Map<String, Object> settings) {
    Map<String, Object> field = new HashMap<>(settings);
    field.put("name", FIELD);
    String yaml = "{name: probe, types: {probe: {fields: [" + Flow.of(field) + "]}}}";
    return ProfileReader.restore(yaml, Functions.builtIn()).type("probe");
  }
}
