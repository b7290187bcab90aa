import {
  a,
  adjective,
  adverb,
  be,
  elle,
  il,
  je,
  joined,
  marie,
  noun,
  of,
  passive,
  paul,
  prep,
  pronoun,
  quantifier,
  ref,
  that,
  the,
  thePl,
  toVerb,
  tu,
  verb,
  vous,
  which,
} from "./forms.js";

const asking = (lemma, more) => verb(lemma, { question: true, ...more });
const seeing = (head, relative) =>
  verb("voir", { subject: je, object: { ...head, id: "x", relative } });
const x = (preposition = undefined) => ref("x", { preposition });

export const QUESTIONS_AND_RELATIVES = {
  questions: [
    [
      asking("supprimer", { modal: verb("vouloir"), subject: vous, object: that("fichier") }),
      "Voulez-vous supprimer ce fichier ?",
    ],
    [
      asking("oublier", { perfect: true, subject: vous, object: of(vous, "code") }),
      "Avez-vous oublié votre code ?",
    ],
    [asking("payer", { perfect: true, subject: elle }), "A-t-elle payé ?"],
    [asking("prendre", { subject: pronoun("on"), object: the("train") }), "Prend-on le train ?"],
    [asking("venir", { subject: marie }), "Marie vient-elle ?", "Est-ce que Marie vient ?"],
    [asking("entrer", { modal: verb("pouvoir"), subject: je }), "Puis-je entrer ?"],
    [asking("dormir", { subject: je }), "Est-ce que je dors ?"],
    [
      asking("voir", { negated: true, perfect: true, subject: tu, object: elle }),
      "Ne l'as-tu pas vue ?",
    ],
    [asking("être", { existential: true, subject: a("problème") }), "Y a-t-il un problème ?"],
    [asking("appeler", { perfect: true, subject: pronoun("qui") }), "Qui a appelé ?"],
    [
      asking("faire", { modal: verb("vouloir"), subject: vous, object: pronoun("que") }),
      "Que voulez-vous faire ?",
    ],
    [asking("sonner", { subject: pronoun("que") }), "Qu'est-ce qui sonne ?"],
    [asking("penser", { subject: tu, modifier: prep("à", pronoun("quoi")) }), "À quoi penses-tu ?"],
    [asking("habiter", { subject: vous, modifier: adverb("où") }), "Où habitez-vous ?"],
    [
      asking("pleurer", { subject: the("enfant"), modifier: adverb("pourquoi") }),
      "Pourquoi l'enfant pleure-t-il ?",
    ],
    [
      asking("être", { subject: of(vous, "adresse"), predicate: adjective("quel") }),
      "Quelle est votre adresse ?",
    ],
    [
      asking("choisir", { perfect: true, subject: tu, object: which("option") }),
      "Quelle option as-tu choisie ?",
    ],
    [
      asking("avoir", {
        subject: vous,
        object: noun("enfant", { number: "plural", quantifier: quantifier("combien") }),
      }),
      "Combien d'enfants avez-vous ?",
    ],
    [
      verb("savoir", {
        subject: je,
        complement: verb("habiter", { subject: il, modifier: adverb("où") }),
      }),
      "Je sais où il habite.",
    ],
    [
      verb("savoir", {
        subject: je,
        complement: verb("vouloir", { subject: tu, object: pronoun("que") }),
      }),
      "Je sais ce que tu veux.",
    ],
  ],
  "relative clauses": [
    [
      seeing(the("ami"), verb("croire", { subject: tu, modifier: x("en") })),
      "Je vois l'ami en qui tu crois.",
    ],
    [
      verb("dormir", { subject: { ...paul, id: "x", relative: be(x(), adjective("las")) } }),
      "Paul, qui est las, dort.",
    ],
    [
      seeing(thePl("client"), verb("attendre", { subject: x() })),
      "Je vois les clients qui attendent.",
    ],
    [
      seeing(thePl("photo"), verb("prendre", { perfect: true, subject: il, object: x() })),
      "Je vois les photos qu'il a prises.",
    ],
    [
      seeing(
        joined("et", the("livre"), the("lettre")),
        verb("lire", { perfect: true, subject: je, object: x() }),
      ),
      "Je vois le livre et la lettre que j'ai lus.",
    ],
    [
      seeing(the("page"), passive("modifier", x(), { perfect: true })),
      "Je vois la page qui a été modifiée.",
    ],
    [
      seeing(thePl("groupe"), verb("appartenir", { subject: vous, indirectObject: x() })),
      "Je vois les groupes auxquels vous appartenez.",
    ],
    [
      seeing(the("table"), verb("écrire", { subject: tu, modifier: x("sur") })),
      "Je vois la table sur laquelle tu écris.",
    ],
    [
      seeing(the("ville"), verb("habiter", { subject: tu, modifier: x() })),
      "Je vois la ville où tu habites.",
    ],
    [
      seeing(the("parc"), verb("habiter", { subject: tu, modifier: x("près de") })),
      "Je vois le parc près duquel tu habites.",
    ],
    [
      seeing(the("client"), verb("expirer", { perfect: true, subject: of(x(), "carte") })),
      "Je vois le client dont la carte a expiré.",
    ],
    [
      seeing(the("homme"), verb("connaître", { subject: tu, object: of(x(), "fille") })),
      "Je vois l'homme dont tu connais la fille.",
    ],
    [
      seeing(
        the("page"),
        verb("essayer", { subject: tu, complement: toVerb("ouvrir", { object: x() }) }),
      ),
      "Je vois la page que tu essaies d'ouvrir.",
    ],
  ],
};
