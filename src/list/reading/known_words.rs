//! The words by which headings, titles and numbers are known, whatever the deck's language.

/// What a heading says of its column.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// That it is a list's words. Few lists have such a word.
    Listing,
    /// That it is in a language.
    Language,
    /// That it numbers the rows.
    Counter,
    /// That it is the teacher's own.
    Notes,
    /// What else it holds. A list may well have such a word.
    Topic,
}

/// One meaning on each line. A row whose cells have the same meaning is a word and its translation.
const HEADINGS: &[(Kind, &str)] = &[
    (
        Kind::Listing,
        "word words wordlist vocabulary vocab wort wörter wörterliste vokabel vokabeln wortschatz lernwörter mot mots vocabulaire palabra palabras vocabulario parola parole vocabolario palavra woord słówko słowo kelime слово слова лексика 单词 生词 词语 単語 كلمة الكلمة מילה शब्द คำ คำศัพท์",
    ),
    (
        Kind::Listing,
        "term terms begriff begriffe terme termes término términos termine термин",
    ),
    (
        Kind::Listing,
        "translation translations übersetzung traduction traducción traduzione tradução vertaling tłumaczenie çeviri перевод 翻译 訳 ترجمة الترجمة תרגום अनुवाद คำแปล",
    ),
    (
        Kind::Listing,
        "meaning meanings definition definitions bedeutung erklärung sens signification définition significado definición significato значение определение 意思 意味 معنى المعنى פירוש अर्थ ความหมาย",
    ),
    (
        Kind::Listing,
        "pinyin romaji transliteration transcription pronunciation aussprache lautschrift prononciation pronunciación ipa транскрипция 拼音",
    ),
    (Kind::Listing, "hanzi kanji 汉字 漢字"),
    (Kind::Listing, "kana hiragana katakana furigana かな 読み"),
    (
        Kind::Language,
        "english englisch anglais inglés inglese inglês engels английский 英语 英文 英語",
    ),
    (
        Kind::Language,
        "german deutsch allemand alemán tedesco alemão duits немецкий",
    ),
    (
        Kind::Language,
        "french französisch français francais francés francese francês frans французский",
    ),
    (
        Kind::Language,
        "spanish spanisch espagnol español espanol castellano spagnolo espanhol spaans испанский",
    ),
    (Kind::Language, "russian russisch russe ruso russo русский"),
    (
        Kind::Language,
        "italian italienisch italien italiano итальянский",
    ),
    (
        Kind::Language,
        "portuguese portugiesisch portugais portugués português португальский",
    ),
    (
        Kind::Language,
        "latin latein lateinisch latín latino латынь",
    ),
    (
        Kind::Language,
        "dutch niederländisch néerlandais neerlandés nederlands",
    ),
    (
        Kind::Language,
        "polish polnisch polonais polaco polski польский",
    ),
    (
        Kind::Language,
        "turkish türkisch turc turco türkçe турецкий",
    ),
    (
        Kind::Language,
        "ukrainian ukrainisch ukrainien ucraniano украинский українська",
    ),
    (
        Kind::Language,
        "greek griechisch grec griego греческий ελληνικά",
    ),
    (
        Kind::Language,
        "chinese mandarin chinesisch chinois chino китайский 中文 汉语",
    ),
    (
        Kind::Language,
        "japanese japanisch japonais japonés японский 日本語",
    ),
    (
        Kind::Language,
        "korean koreanisch coréen coreano корейский 한국어",
    ),
    (
        Kind::Language,
        "arabic arabisch arabe árabe арабский العربية عربي",
    ),
    (Kind::Language, "hebrew hebräisch hébreu hebreo иврит עברית"),
    (Kind::Language, "hindi хинди हिन्दी हिंदी"),
    (
        Kind::Language,
        "thai thailändisch thaï tailandés тайский ไทย",
    ),
    (Kind::Counter, "# № nr nº n° id index lfd lp 序号 番号"),
    (
        Kind::Notes,
        "note notes comment comments remark remarks tags notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar remarque remarques commentaire commentaires nota notas comentario comentarios observaciones заметки примечание примечания комментарий",
    ),
    (
        Kind::Topic,
        "question questions frage fragen pregunta preguntas domanda вопрос",
    ),
    (
        Kind::Topic,
        "answer answers solution antwort antworten lösung réponse réponses respuesta respuestas solución risposta ответ решение",
    ),
    (
        Kind::Topic,
        "sum task problem exercise aufgabe aufgaben rechnung calcul exercice operación ejercicio задание задача",
    ),
    (
        Kind::Topic,
        "result value ergebnis wert résultat valeur resultado valor результат",
    ),
    (Kind::Topic, "front vorderseite recto anverso"),
    (Kind::Topic, "back rückseite verso reverso"),
    (
        Kind::Topic,
        "picture pictures image images photo emoji bild bilder foto imagen картинка фото",
    ),
    (Kind::Topic, "symbol symbols symbole símbolo символ"),
    (Kind::Topic, "name names namen nom nombre nome имя название"),
    (
        Kind::Topic,
        "number numbers zahl zahlen nummer numéro número numero число номер",
    ),
    (
        Kind::Topic,
        "example examples sentence beispiel beispielsatz satz exemple phrase ejemplo frase пример",
    ),
    (
        Kind::Topic,
        "category class type kategorie wortart catégorie categoría категория",
    ),
    (
        Kind::Topic,
        "unit lesson chapter lektion kapitel unité leçon unidad lección урок",
    ),
    (
        Kind::Topic,
        "country countries land länder pays país países страна",
    ),
    (Kind::Topic, "capital capitals hauptstadt capitale столица"),
    (
        Kind::Topic,
        "animal animals tier tiere animaux animales животное животные",
    ),
    (
        Kind::Topic,
        "colour colours color colors farbe farben couleur couleurs colores цвет цвета",
    ),
    (Kind::Topic, "element elements élément elemento элемент"),
    (
        Kind::Topic,
        "fraction fractions bruch brüche fracción дробь",
    ),
    (Kind::Topic, "decimal dezimalzahl décimal"),
    (
        Kind::Topic,
        "verb verbs verben verbe verbes verbo verbos глагол",
    ),
    (
        Kind::Topic,
        "infinitive infinitiv grundform infinitif infinitivo инфинитив",
    ),
    (Kind::Topic, "past präteritum prétérit pretérito"),
    (Kind::Topic, "participle partizip participe participio"),
    (Kind::Topic, "singular einzahl singulier"),
    (Kind::Topic, "plural mehrzahl pluriel"),
    (Kind::Topic, "column field spalte colonne columna столбец"),
];
/// Above one column, these are never one of its words.
const NAMES_OF_LISTS: &str = "words wordlist vocabulary vocab terms symbols wörter wörterliste vokabeln wortschatz \
    lernwörter begriffe mots vocabulaire palabras vocabulario слова лексика 单词 生词 単語 คำศัพท์";
/// With a number, these name a part of a course.
const PARTS: &str = "unit lesson chapter week topic module list part page section class year grade level set test \
    lektion kapitel woche thema einheit liste teil seite klasse unité leçon chapitre semaine partie classe séquence \
    unidad lección capítulo semana tema lista parte lezione unità урок тема раздел глава неделя список класс";
/// One, two and three, in words and in other digits.
const NUMBERS: [&str; 3] = [
    "one first eins ein erste un une premier uno una primero primo um uma een unus один одна первый jeden bir ett en yksi ένα i 一 いち 하나 일 واحد ١ אחת אחד एक १ หนึ่ง ๑",
    "two second zwei zweite deux deuxième dos segundo due secondo dois duas twee duo два две второй dwa iki två to kaksi δύο ii 二 に 둘 이 اثنان ٢ שתיים שניים दो २ สอง ๒",
    "three third drei dritte trois troisième tres tercero tre terzo três drie три третий trzy üç kolme τρία iii 三 さん 셋 삼 ثلاثة ٣ שלוש שלושה तीन ३ สาม ๓",
];
/// With these a phrase begins, and goes on after a comma.
const EXCLAMATIONS: &str = "yes no hello hi sorry well oh ja nein hallo danke oui non salut bonjour merci pardon \
    sí hola gracias perdón да нет привет спасибо";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The words of `text` in lower case, without numbers.
fn words(text: &str) -> Vec<String> {
    let parts = |it: char| {
        it.is_whitespace() || it.is_ascii_digit() || it.is_ascii_punctuation() && it != '#'
    };
    text.split(parts)
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// What `text` says as a heading: its kind, and a number that is the same for the same meaning.
pub fn as_heading(text: &str) -> Option<(Kind, usize)> {
    // `no` alone is a word.
    let words = if matches!(text, "No." | "no." | "№ п/п") {
        vec!["nr".into()]
    } else {
        words(text)
    };
    let is_said = |(kind, list): &(Kind, &str)| match kind {
        Kind::Listing | Kind::Language | Kind::Notes => words.iter().any(|word| is_in(list, word)),
        Kind::Counter | Kind::Topic => {
            words.len() <= 2 && words.last().is_some_and(|word| is_in(list, word))
        }
    };
    // `English word` is not `German word`, so a language counts first.
    let language = HEADINGS
        .iter()
        .position(|heading| heading.0 == Kind::Language && is_said(heading));
    let position = language
        .or_else(|| HEADINGS.iter().position(is_said))
        .filter(|_| words.len() <= 3)?;
    Some((HEADINGS[position].0, position))
}

/// Whether `text` is such as `Vocabulary` or `Spelling words`.
pub fn names_a_list(text: &str) -> bool {
    let words = words(text);
    let is_word_list = words
        .windows(2)
        .any(|pair| pair[0] == "word" && pair[1] == "list");
    is_word_list || words.len() <= 4 && words.iter().any(|word| is_in(NAMES_OF_LISTS, word))
}

/// Whether `text` is such as `Unit 3` or `Animals, week 2`.
pub fn names_a_part(text: &str) -> bool {
    if !text.contains(|it: char| it.is_ascii_digit()) {
        return false;
    }
    let lower = text.to_lowercase();
    let before_numbers = lower.split_inclusive(|it: char| it.is_ascii_digit());
    let mut words = before_numbers.filter_map(|part| {
        part.strip_suffix(|it: char| it.is_ascii_digit())?
            .split_whitespace()
            .last()
    });
    words.any(|word| is_in(PARTS, word) || word.ends_with('第'))
}

/// Whether `text` is what stands before the sum of a column.
pub fn names_a_total(text: &str) -> bool {
    matches!(&words(text)[..], [word] if is_in("total gesamt insgesamt totale итого всего", word))
}

/// Whether `text` is this number, from 1 to 3, in words.
pub fn spells(number: usize, text: &str) -> bool {
    let list = NUMBERS.get(number.wrapping_sub(1));
    list.is_some_and(|list| {
        words(text).iter().any(|word| is_in(list, word)) && words(text).len() <= 2
    })
}

/// Whether `text` is such as `yes` or `hello`.
pub fn is_an_exclamation(text: &str) -> bool {
    is_in(EXCLAMATIONS, &text.trim().to_lowercase())
}
