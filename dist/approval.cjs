//98b7973de40a37ea
"use strict";var vS=Object.create;var ns=Object.defineProperty;var _S=Object.getOwnPropertyDescriptor;var wS=Object.getOwnPropertyNames;var xS=Object.getPrototypeOf,bS=Object.prototype.hasOwnProperty;var U=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var L=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},wr=(e,t)=>{for(var n in t)ns(e,n,{get:t[n],enumerable:!0})},xp=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let o of wS(t))!bS.call(e,o)&&o!==n&&ns(e,o,{get:()=>t[o],enumerable:!(r=_S(t,o))||r.enumerable});return e};var Qt=(e,t,n)=>(n=e!=null?vS(xS(e)):{},xp(t||!e||!e.__esModule?ns(n,"default",{value:e,enumerable:!0}):n,e)),kS=e=>xp(ns({},"__esModule",{value:!0}),e);function ge(e){let t=e instanceof Error?e.message:String(e),n=SS.find(([r])=>r.test(t))?.[1];return n&&!t.includes(n)?`${t.trimEnd()}. ${n}`:t}function ue(e){try{return e()}catch{return}}var W,ke,SS,ee=U(
()=>{"use strict";W=class extends Error{name="InputError"},ke=class extends W{name="UsageError"},SS=[[/ENOSPC|EDQUOT|No space left on device|Disk quota exceeded/,"Free some disk space, then try again."],
[/EROFS|Read-only file system|EACCES: .*, (mkdir|unlink|rename) /,"Make that folder writable, then try again."],[/^EACCES: /]]});var Ip=L((sL,Tp)=>{"use strict";var zS=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<",">"],Ra=/[\n\r\u2028\u2029]/,OS=/[\s#!"$&'():;<=>@\\^`|~]/g;
Tp.exports=function(t){var n=!1;return t.map(function(r){if(n&&typeof r=="string"&&Ra.test(r))throw new TypeError("a token after a `comment` must not contain line terminators");if(r==="")return"''";if(r&&
typeof r=="object"){if("op"in r&&r.op==="glob"){if(typeof r.pattern!="string")throw new TypeError("glob token requires a string `pattern`");if(Ra.test(r.pattern))throw new TypeError("glob `pattern` mu\
st not contain line terminators");return r.pattern===""?"''":r.pattern.replace(OS,"\\$&")}if("op"in r&&typeof r.op=="string"){if(zS.indexOf(r.op)<0)throw new TypeError("invalid `op` value: "+JSON.stringify(
r.op));return r.op.replace(/[\s\S]/g,"\\$&")}if("comment"in r&&typeof r.comment=="string"){if(Ra.test(r.comment))throw new TypeError("`comment` must not contain line terminators");return n=!0,"#"+r.comment}
throw new TypeError("unrecognized object token shape")}return/'/.test(r)&&/!/.test(r)?"'"+r.replace(/'/g,`'"'"'`)+"'":/["\s\\]/.test(r)&&!/'/.test(r)?"'"+r+"'":/["'\s]/.test(r)?'"'+r.replace(/(["\\$`])/g,
"\\$1")+'"':String(r).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,"$1\\$2")}).join(" ")}});var Fp=L((uL,jp)=>{"use strict";var Lp="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]","[&;()|<>]"].join("|")+")",Rp=new RegExp(
"^"+Lp+"$"),Pp="|&;()<> \\t",TS="'([^']*?)'",Dp="(?:\\\\[\\s\\S]|[^\\\\'])*?",Cp="\\$'"+Dp+"'",rs=new RegExp("\\$'"+Dp+"(?:(')|\\\\?$)","g"),IS="abeEfnrtv",RS=`\x07\b\x1B\x1B\f
\r	\v`,PS=/^#$/,Pa="'",Np='"',zo="$",Un="",CS=4294967296;for(Ca=0;Ca<4;Ca++)Un+=(CS*Math.random()).toString(16);var Ca,NS=new RegExp("^"+Un);function LS(e,t){for(var n=t.lastIndex,r=[],o;o=t.exec(e);)
r[r.length]=o,t.lastIndex===o.index&&(t.lastIndex+=1);return t.lastIndex=n,r}function DS(e,t,n){var r=typeof e=="function"?e(n):e[n];return typeof r>"u"&&n!=""?r="":typeof r>"u"&&(r="$"),typeof r=="ob\
ject"?t+Un+JSON.stringify(r)+Un:t+r}var jS=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;function FS(e,t){var n=t.charAt(0);if(n==="c"){var r=t.
charAt(1);return r==="?"?"\x7F":String.fromCharCode(r.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var o=parseInt(t.slice(1),16);return o>1114111?e:String.fromCharCode.apply(null,o>65535?[55232+(o>>
10),56320+(o&1023)]:[o])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(t,8)&255);var i=IS.indexOf(t);return i<0?t:RS.charAt(i)}function MS(e){return e.replace(jS,FS).split("\0")[0]}function ZS(e,t){
return rs.lastIndex=t,!!rs.exec(e)[1]}function US(e,t,n){n||(n={});var r=n.escape||"\\",o=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",i="(\\"+r+`['"$\\`+r+Pp+"]|\\$\\$|\\$(?!"+Cp.slice(2)+`)|[^\\s'"$`+Pp+"])+",s='"(?:\\'+r+'[\\s\\S]|[^"\\'+r+'])*"',u=new RegExp(["("+Lp+")","("+Cp+
"|"+i+"|"+s+"|"+TS+")+"].join("|"),"g"),a=LS(e,u);if(a.length===0)return[];t||(t={});var c=!1;return a.map(function(l){var f=l[0];if(!f||c)return;if(Rp.test(f))return{op:f};var d=!1,p=!1,m="",y=[],v=!1,
E=null,T=!1,k;function D(){k+=1;var O,Z,x=f.charAt(k);if(x==="{"){if(k+=1,f.charAt(k)==="}")throw new Error("Bad substitution: "+f.slice(k-2,k+1));var b=1;for(O=k;b>0&&O<f.length;)f.charAt(O)==="{"&&f.
charAt(O-1)==="$"?b+=1:f.charAt(O)==="}"&&(b-=1),O+=1;if(b!==0)throw new Error("Bad substitution: "+f.slice(k));O-=1,Z=f.slice(k,O),k=O}else if(/[*@#?$!-]/.test(x))Z=x;else{var J=f.slice(k);O=J.match(
/[^\w\d_]/),O?(Z=J.slice(0,O.index),k+=O.index-1):(Z=J,k=f.length)}return DS(t,"",Z)}function S(){if(E!==null){if(E===0)m!==""&&(y[y.length]=m,m="");else{y[y.length]=m,m="";for(var O=1;O<E;O+=1)y[y.length]=
""}E=null}}for(k=0;k<f.length;k++){var _=f.charAt(k);if(o&&_!==zo&&S(),T=T||!d&&(_==="*"||_==="?"),p)m+=_,p=!1;else if(d)_===d?d=!1:d==Pa?m+=_:_===r?(k+=1,_=f.charAt(k),_===Np||_===r||_===zo?m+=_:m+=r+
_):_===zo?m+=D():m+=_;else if(_===Np||_===Pa)d=_,v=!0;else{if(Rp.test(_))return{op:f};if(PS.test(_)){c=!0;var A={comment:e.slice(l.index+k+1)};return m.length?[m,A]:[A]}else if(_===r)p=!0;else if(_===
zo&&f.charAt(k+1)===Pa&&ZS(f,k))S(),v=!0,m+=MS(f.slice(k+2,rs.lastIndex-1)),k=rs.lastIndex-1;else if(_===zo){var z=D();if(!o)m+=z;else for(var w=0;w<z.length;w+=1){var h=z.charAt(w);o.indexOf(h)<0?(S(),
m+=h):E===null?E=h===" "||h==="	"||h===`
`?0:1:h!==" "&&h!=="	"&&h!==`
`&&(E+=1)}}else m+=_}}if(T)return{op:"glob",pattern:m};if(o){if(E!==null&&E>0){y[y.length]=m,m="";for(var C=1;C<E;C+=1)y[y.length]=""}return(m!==""||v&&y.length===0)&&(y[y.length]=m),y}return m}).reduce(
function(l,f){return typeof f>"u"||[].concat(f).forEach(function(d){l[l.length]=d}),l},[])}jp.exports=function(t,n,r){var o=US(t,n,r);return typeof n!="function"?o:o.reduce(function(i,s){if(typeof s==
"object")return i[i.length]=s,i;var u=s.split(RegExp("("+Un+".*?"+Un+")","g"));return u.length===1?(i[i.length]=u[0],i):(u.filter(Boolean).forEach(function(a){i[i.length]=NS.test(a)?JSON.parse(a.split(
Un)[1]):a}),i)},[])}});var os=L(Na=>{"use strict";Na.quote=Ip();Na.parse=Fp()});function ut(e){return ue(()=>JSON.parse(e))}function B(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Me=U(()=>{"use strict";ee()});var jo=L((WL,td)=>{var m$=Object.prototype.toString;td.exports=function(t){if(t===void 0)return"undefined";if(t===null)return"null";var n=typeof t;if(n==="boolean")return"boolean";if(n==="string")return"\
string";if(n==="number")return"number";if(n==="symbol")return"symbol";if(n==="function")return _$(t)?"generatorfunction":"function";if(h$(t))return"array";if(b$(t))return"buffer";if(x$(t))return"argum\
ents";if(y$(t))return"date";if(g$(t))return"error";if(v$(t))return"regexp";switch(ed(t)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"we\
akset";case"Map":return"map";case"Set":return"set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16\
array";case"Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64Array":return"float64array"}if(w$(
t))return"generator";switch(n=m$.call(t),n){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"[object Set Iterator]":return"setiterator";case"[object String Ite\
rator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return n.slice(8,-1).toLowerCase().replace(/\s/g,"")};function ed(e){return typeof e.constructor=="function"?e.constructor.
name:null}function h$(e){return Array.isArray?Array.isArray(e):e instanceof Array}function g$(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit==
"number"}function y$(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function v$(e){return e instanceof RegExp?!0:typeof e.
flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function _$(e,t){return ed(e)==="GeneratorFunction"}function w$(e){return typeof e.throw=="fu\
nction"&&typeof e.return=="function"&&typeof e.next=="function"}function x$(e){try{if(typeof e.length=="number"&&typeof e.callee=="function")return!0}catch(t){if(t.message.indexOf("callee")!==-1)return!0}
return!1}function b$(e){return e.constructor&&typeof e.constructor.isBuffer=="function"?e.constructor.isBuffer(e):!1}});var rd=L((JL,nd)=>{"use strict";nd.exports=function(t){return typeof t<"u"&&t!==null&&(typeof t=="object"||typeof t=="function")}});var sd=L((KL,id)=>{"use strict";var od=rd();id.exports=function(t){od(t)||(t={});for(var n=arguments.length,r=1;r<n;r++){var o=arguments[r];od(o)&&k$(t,o)}return t};function k$(e,t){for(var n in t)S$(
t,n)&&(e[n]=t[n])}function S$(e,t){return Object.prototype.hasOwnProperty.call(e,t)}});var cd=L((XL,ad)=>{"use strict";var $$=jo(),A$=sd();ad.exports=function(e,t){typeof t=="function"&&(t={parse:t});var n=z$(e),r={section_delimiter:"---",parse:T$},o=A$({},r,t),i=o.section_delimiter,s=n.
content.split(/\r?\n/),u=null,a=ud(),c=[],l=[];function f(E){n.content=E,u=[],c=[]}function d(E){l.length&&(a.key=O$(l[0],i),a.content=E,o.parse(a,u),u.push(a),a=ud(),c=[],l=[])}for(var p=0;p<s.length;p++){
var m=s[p],y=l.length,v=m.trim();if(E$(v,i)){if(v.length===3&&p!==0){if(y===0||y===2){c.push(m);continue}l.push(v),a.data=c.join(`
`),c=[];continue}u===null&&f(c.join(`
`)),y===2&&d(c.join(`
`)),l.push(v);continue}c.push(m)}return u===null?f(c.join(`
`)):d(c.join(`
`)),n.sections=u,n};function E$(e,t){return!(e.slice(0,t.length)!==t||e.charAt(t.length+1)===t.slice(-1))}function z$(e){if($$(e)!=="object"&&(e={content:e}),typeof e.content!="string"&&!I$(e.content))
throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function O$(e,t){return e?e.slice(t.length).trim():""}function ud(){return{key:"",data:"",content:""}}
function T$(e){return e}function I$(e){return e&&e.constructor&&typeof e.constructor.isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Jn=L((YL,Wn)=>{"use strict";function ld(e){return typeof e>"u"||e===null}function R$(e){return typeof e=="object"&&e!==null}function P$(e){return Array.isArray(e)?e:ld(e)?[]:[e]}function C$(e,t){var n,
r,o,i;if(t)for(i=Object.keys(t),n=0,r=i.length;n<r;n+=1)o=i[n],e[o]=t[o];return e}function N$(e,t){var n="",r;for(r=0;r<t;r+=1)n+=e;return n}function L$(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}
Wn.exports.isNothing=ld;Wn.exports.isObject=R$;Wn.exports.toArray=P$;Wn.exports.repeat=N$;Wn.exports.isNegativeZero=L$;Wn.exports.extend=C$});var Tr=L((QL,fd)=>{"use strict";function Fo(e,t){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=t,this.message=(this.reason||"(unknown reason)")+(this.mark?" "+this.mark.toString():
""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}Fo.prototype=Object.create(Error.prototype);Fo.prototype.constructor=Fo;Fo.prototype.toString=
function(t){var n=this.name+": ";return n+=this.reason||"(unknown reason)",!t&&this.mark&&(n+=" "+this.mark.toString()),n};fd.exports=Fo});var md=L((eD,dd)=>{"use strict";var pd=Jn();function Xa(e,t,n,r,o){this.name=e,this.buffer=t,this.position=n,this.line=r,this.column=o}Xa.prototype.getSnippet=function(t,n){var r,o,i,s,u;if(!this.buffer)
return null;for(t=t||4,n=n||75,r="",o=this.position;o>0&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(o-1))===-1;)if(o-=1,this.position-o>n/2-1){r=" ... ",o+=5;break}for(i="",s=this.position;s<this.buffer.length&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(s))===-1;)if(s+=1,s-this.position>n/2-1){i=" ... ",s-=5;break}return u=this.buffer.slice(o,s),pd.repeat(" ",t)+r+u+i+`
`+pd.repeat(" ",t+this.position-o+r.length)+"^"};Xa.prototype.toString=function(t){var n,r="";return this.name&&(r+='in "'+this.name+'" '),r+="at line "+(this.line+1)+", column "+(this.column+1),t||(n=
this.getSnippet(),n&&(r+=`:
`+n)),r};dd.exports=Xa});var Pe=L((tD,gd)=>{"use strict";var hd=Tr(),D$=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],j$=["scalar","sequence","mapping"];function F$(e){var t={};
return e!==null&&Object.keys(e).forEach(function(n){e[n].forEach(function(r){t[String(r)]=n})}),t}function M$(e,t){if(t=t||{},Object.keys(t).forEach(function(n){if(D$.indexOf(n)===-1)throw new hd('Unk\
nown option "'+n+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.kind=t.kind||null,this.resolve=t.resolve||function(){return!0},this.construct=t.construct||function(n){return n},this.
instanceOf=t.instanceOf||null,this.predicate=t.predicate||null,this.represent=t.represent||null,this.defaultStyle=t.defaultStyle||null,this.styleAliases=F$(t.styleAliases||null),j$.indexOf(this.kind)===
-1)throw new hd('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}gd.exports=M$});var Kn=L((nD,vd)=>{"use strict";var yd=Jn(),ys=Tr(),Z$=Pe();function Ya(e,t,n){var r=[];return e.include.forEach(function(o){n=Ya(o,t,n)}),e[t].forEach(function(o){n.forEach(function(i,s){i.tag===o.tag&&
i.kind===o.kind&&r.push(s)}),n.push(o)}),n.filter(function(o,i){return r.indexOf(i)===-1})}function U$(){var e={scalar:{},sequence:{},mapping:{},fallback:{}},t,n;function r(o){e[o.kind][o.tag]=e.fallback[o.
tag]=o}for(t=0,n=arguments.length;t<n;t+=1)arguments[t].forEach(r);return e}function Ir(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(t){
if(t.loadKind&&t.loadKind!=="scalar")throw new ys("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=Ya(this,"im\
plicit",[]),this.compiledExplicit=Ya(this,"explicit",[]),this.compiledTypeMap=U$(this.compiledImplicit,this.compiledExplicit)}Ir.DEFAULT=null;Ir.create=function(){var t,n;switch(arguments.length){case 1:
t=Ir.DEFAULT,n=arguments[0];break;case 2:t=arguments[0],n=arguments[1];break;default:throw new ys("Wrong number of arguments for Schema.create function")}if(t=yd.toArray(t),n=yd.toArray(n),!t.every(function(r){
return r instanceof Ir}))throw new ys("Specified list of super schemas (or a single Schema object) contains a non-Schema object.");if(!n.every(function(r){return r instanceof Z$}))throw new ys("Specif\
ied list of YAML types (or a single Type object) contains a non-Type object.");return new Ir({include:t,explicit:n})};vd.exports=Ir});var wd=L((rD,_d)=>{"use strict";var B$=Pe();_d.exports=new B$("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var bd=L((oD,xd)=>{"use strict";var q$=Pe();xd.exports=new q$("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var Sd=L((iD,kd)=>{"use strict";var V$=Pe();kd.exports=new V$("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var vs=L((sD,$d)=>{"use strict";var H$=Kn();$d.exports=new H$({explicit:[wd(),bd(),Sd()]})});var Ed=L((uD,Ad)=>{"use strict";var G$=Pe();function W$(e){if(e===null)return!0;var t=e.length;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function J$(){return null}function K$(e){
return e===null}Ad.exports=new G$("tag:yaml.org,2002:null",{kind:"scalar",resolve:W$,construct:J$,predicate:K$,represent:{canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){
return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercase"})});var Od=L((aD,zd)=>{"use strict";var X$=Pe();function Y$(e){if(e===null)return!1;var t=e.length;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function Q$(e){
return e==="true"||e==="True"||e==="TRUE"}function eA(e){return Object.prototype.toString.call(e)==="[object Boolean]"}zd.exports=new X$("tag:yaml.org,2002:bool",{kind:"scalar",resolve:Y$,construct:Q$,
predicate:eA,represent:{lowercase:function(e){return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var Id=L((cD,Td)=>{"use strict";var tA=Jn(),nA=Pe();function rA(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function oA(e){return 48<=e&&e<=55}function iA(e){return 48<=e&&e<=57}function sA(e){
if(e===null)return!1;var t=e.length,n=0,r=!1,o;if(!t)return!1;if(o=e[n],(o==="-"||o==="+")&&(o=e[++n]),o==="0"){if(n+1===t)return!0;if(o=e[++n],o==="b"){for(n++;n<t;n++)if(o=e[n],o!=="_"){if(o!=="0"&&
o!=="1")return!1;r=!0}return r&&o!=="_"}if(o==="x"){for(n++;n<t;n++)if(o=e[n],o!=="_"){if(!rA(e.charCodeAt(n)))return!1;r=!0}return r&&o!=="_"}for(;n<t;n++)if(o=e[n],o!=="_"){if(!oA(e.charCodeAt(n)))return!1;
r=!0}return r&&o!=="_"}if(o==="_")return!1;for(;n<t;n++)if(o=e[n],o!=="_"){if(o===":")break;if(!iA(e.charCodeAt(n)))return!1;r=!0}return!r||o==="_"?!1:o!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(n))}function uA(e){
var t=e,n=1,r,o,i=[];return t.indexOf("_")!==-1&&(t=t.replace(/_/g,"")),r=t[0],(r==="-"||r==="+")&&(r==="-"&&(n=-1),t=t.slice(1),r=t[0]),t==="0"?0:r==="0"?t[1]==="b"?n*parseInt(t.slice(2),2):t[1]==="x"?
n*parseInt(t,16):n*parseInt(t,8):t.indexOf(":")!==-1?(t.split(":").forEach(function(s){i.unshift(parseInt(s,10))}),t=0,o=1,i.forEach(function(s){t+=s*o,o*=60}),n*t):n*parseInt(t,10)}function aA(e){return Object.
prototype.toString.call(e)==="[object Number]"&&e%1===0&&!tA.isNegativeZero(e)}Td.exports=new nA("tag:yaml.org,2002:int",{kind:"scalar",resolve:sA,construct:uA,predicate:aA,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"he\
x"]}})});var Cd=L((lD,Pd)=>{"use strict";var Rd=Jn(),cA=Pe(),lA=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_\
]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function fA(e){return!(e===null||!lA.test(e)||e[e.length-1]==="_")}function pA(e){var t,n,r,o;return t=e.replace(/_/g,"").toLowerCase(),n=t[0]==="-"?-1:
1,o=[],"+-".indexOf(t[0])>=0&&(t=t.slice(1)),t===".inf"?n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:t===".nan"?NaN:t.indexOf(":")>=0?(t.split(":").forEach(function(i){o.unshift(parseFloat(
i,10))}),t=0,r=1,o.forEach(function(i){t+=i*r,r*=60}),n*t):n*parseFloat(t,10)}var dA=/^[-+]?[0-9]+e/;function mA(e,t){var n;if(isNaN(e))switch(t){case"lowercase":return".nan";case"uppercase":return".N\
AN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(t){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===
e)switch(t){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(Rd.isNegativeZero(e))return"-0.0";return n=e.toString(10),dA.test(n)?n.replace("e",".e"):n}
function hA(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||Rd.isNegativeZero(e))}Pd.exports=new cA("tag:yaml.org,2002:float",{kind:"scalar",resolve:fA,construct:pA,predicate:hA,
represent:mA,defaultStyle:"lowercase"})});var Qa=L((fD,Nd)=>{"use strict";var gA=Kn();Nd.exports=new gA({include:[vs()],implicit:[Ed(),Od(),Id(),Cd()]})});var ec=L((pD,Ld)=>{"use strict";var yA=Kn();Ld.exports=new yA({include:[Qa()]})});var Md=L((dD,Fd)=>{"use strict";var vA=Pe(),Dd=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),jd=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][\
0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function _A(e){return e===null?!1:Dd.exec(e)!==null||jd.exec(e)!==null}function wA(e){var t,n,r,
o,i,s,u,a=0,c=null,l,f,d;if(t=Dd.exec(e),t===null&&(t=jd.exec(e)),t===null)throw new Error("Date resolve error");if(n=+t[1],r=+t[2]-1,o=+t[3],!t[4])return new Date(Date.UTC(n,r,o));if(i=+t[4],s=+t[5],
u=+t[6],t[7]){for(a=t[7].slice(0,3);a.length<3;)a+="0";a=+a}return t[9]&&(l=+t[10],f=+(t[11]||0),c=(l*60+f)*6e4,t[9]==="-"&&(c=-c)),d=new Date(Date.UTC(n,r,o,i,s,u,a)),c&&d.setTime(d.getTime()-c),d}function xA(e){
return e.toISOString()}Fd.exports=new vA("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:_A,construct:wA,instanceOf:Date,represent:xA})});var Ud=L((mD,Zd)=>{"use strict";var bA=Pe();function kA(e){return e==="<<"||e===null}Zd.exports=new bA("tag:yaml.org,2002:merge",{kind:"scalar",resolve:kA})});var Vd=L((hD,qd)=>{"use strict";var Xn;try{Bd=require,Xn=Bd("buffer").Buffer}catch{}var Bd,SA=Pe(),tc=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=
\r`;function $A(e){if(e===null)return!1;var t,n,r=0,o=e.length,i=tc;for(n=0;n<o;n++)if(t=i.indexOf(e.charAt(n)),!(t>64)){if(t<0)return!1;r+=6}return r%8===0}function AA(e){var t,n,r=e.replace(/[\r\n=]/g,
""),o=r.length,i=tc,s=0,u=[];for(t=0;t<o;t++)t%4===0&&t&&(u.push(s>>16&255),u.push(s>>8&255),u.push(s&255)),s=s<<6|i.indexOf(r.charAt(t));return n=o%4*6,n===0?(u.push(s>>16&255),u.push(s>>8&255),u.push(
s&255)):n===18?(u.push(s>>10&255),u.push(s>>2&255)):n===12&&u.push(s>>4&255),Xn?Xn.from?Xn.from(u):new Xn(u):u}function EA(e){var t="",n=0,r,o,i=e.length,s=tc;for(r=0;r<i;r++)r%3===0&&r&&(t+=s[n>>18&63],
t+=s[n>>12&63],t+=s[n>>6&63],t+=s[n&63]),n=(n<<8)+e[r];return o=i%3,o===0?(t+=s[n>>18&63],t+=s[n>>12&63],t+=s[n>>6&63],t+=s[n&63]):o===2?(t+=s[n>>10&63],t+=s[n>>4&63],t+=s[n<<2&63],t+=s[64]):o===1&&(t+=
s[n>>2&63],t+=s[n<<4&63],t+=s[64],t+=s[64]),t}function zA(e){return Xn&&Xn.isBuffer(e)}qd.exports=new SA("tag:yaml.org,2002:binary",{kind:"scalar",resolve:$A,construct:AA,predicate:zA,represent:EA})});var Wd=L((gD,Gd)=>{"use strict";var OA=Pe(),Hd=Object.prototype.hasOwnProperty,TA=Object.prototype.toString;function IA(e){if(e===null)return!0;var t={},n,r,o,i,s,u=e;for(n=0,r=u.length;n<r;n+=1){if(o=
u[n],s=!1,TA.call(o)!=="[object Object]")return!1;for(i in o)if(Hd.call(o,i))if(!s)s=!0;else return!1;if(!s||Hd.call(t,i))return!1;Object.defineProperty(t,i,{value:!0})}return!0}function RA(e){return e!==
null?e:[]}Gd.exports=new OA("tag:yaml.org,2002:omap",{kind:"sequence",resolve:IA,construct:RA})});var Kd=L((yD,Jd)=>{"use strict";var PA=Pe(),CA=Object.prototype.toString;function NA(e){if(e===null)return!0;var t,n,r,o,i,s=e;for(i=new Array(s.length),t=0,n=s.length;t<n;t+=1){if(r=s[t],CA.call(r)!==
"[object Object]"||(o=Object.keys(r),o.length!==1))return!1;i[t]=[o[0],r[o[0]]]}return!0}function LA(e){if(e===null)return[];var t,n,r,o,i,s=e;for(i=new Array(s.length),t=0,n=s.length;t<n;t+=1)r=s[t],
o=Object.keys(r),i[t]=[o[0],r[o[0]]];return i}Jd.exports=new PA("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:NA,construct:LA})});var Yd=L((vD,Xd)=>{"use strict";var DA=Pe(),jA=Object.prototype.hasOwnProperty;function FA(e){if(e===null)return!0;var t,n=e;for(t in n)if(jA.call(n,t)&&n[t]!==null)return!1;return!0}function MA(e){return e!==
null?e:{}}Xd.exports=new DA("tag:yaml.org,2002:set",{kind:"mapping",resolve:FA,construct:MA})});var Rr=L((_D,Qd)=>{"use strict";var ZA=Kn();Qd.exports=new ZA({include:[ec()],implicit:[Md(),Ud()],explicit:[Vd(),Wd(),Kd(),Yd()]})});var tm=L((wD,em)=>{"use strict";var UA=Pe();function BA(){return!0}function qA(){}function VA(){return""}function HA(e){return typeof e>"u"}em.exports=new UA("tag:yaml.org,2002:js/undefined",{kind:"sc\
alar",resolve:BA,construct:qA,predicate:HA,represent:VA})});var rm=L((xD,nm)=>{"use strict";var GA=Pe();function WA(e){if(e===null||e.length===0)return!1;var t=e,n=/\/([gim]*)$/.exec(e),r="";return!(t[0]==="/"&&(n&&(r=n[1]),r.length>3||t[t.length-r.length-1]!==
"/"))}function JA(e){var t=e,n=/\/([gim]*)$/.exec(e),r="";return t[0]==="/"&&(n&&(r=n[1]),t=t.slice(1,t.length-r.length-1)),new RegExp(t,r)}function KA(e){var t="/"+e.source+"/";return e.global&&(t+="\
g"),e.multiline&&(t+="m"),e.ignoreCase&&(t+="i"),t}function XA(e){return Object.prototype.toString.call(e)==="[object RegExp]"}nm.exports=new GA("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:WA,
construct:JA,predicate:XA,represent:KA})});var sm=L((bD,im)=>{"use strict";var _s;try{om=require,_s=om("esprima")}catch{typeof window<"u"&&(_s=window.esprima)}var om,YA=Pe();function QA(e){if(e===null)return!1;try{var t="("+e+")",n=_s.parse(t,
{range:!0});return!(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowFunctionExpression"&&n.body[0].expression.type!=="FunctionExpressio\
n")}catch{return!1}}function eE(e){var t="("+e+")",n=_s.parse(t,{range:!0}),r=[],o;if(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowF\
unctionExpression"&&n.body[0].expression.type!=="FunctionExpression")throw new Error("Failed to resolve function");return n.body[0].expression.params.forEach(function(i){r.push(i.name)}),o=n.body[0].expression.
body.range,n.body[0].expression.body.type==="BlockStatement"?new Function(r,t.slice(o[0]+1,o[1]-1)):new Function(r,"return "+t.slice(o[0],o[1]))}function tE(e){return e.toString()}function nE(e){return Object.
prototype.toString.call(e)==="[object Function]"}im.exports=new YA("tag:yaml.org,2002:js/function",{kind:"scalar",resolve:QA,construct:eE,predicate:nE,represent:tE})});var Mo=L((kD,am)=>{"use strict";var um=Kn();am.exports=um.DEFAULT=new um({include:[Rr()],explicit:[tm(),rm(),sm()]})});var Tm=L((SD,Zo)=>{"use strict";var on=Jn(),ym=Tr(),rE=md(),vm=Rr(),oE=Mo(),Sn=Object.prototype.hasOwnProperty,ws=1,_m=2,wm=3,xs=4,nc=1,iE=2,cm=3,sE=20,lm=256,uE=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
aE=/[\x85\u2028\u2029]/,cE=/[,\[\]\{\}]/,xm=/^(?:!|!!|![a-z\-]+!)$/i,bm=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function fm(e){return Object.prototype.toString.
call(e)}function Gt(e){return e===10||e===13}function Qn(e){return e===9||e===32}function ct(e){return e===9||e===32||e===10||e===13}function Pr(e){return e===44||e===91||e===93||e===123||e===125}function lE(e){
var t;return 48<=e&&e<=57?e-48:(t=e|32,97<=t&&t<=102?t-97+10:-1)}function fE(e){return e===120?2:e===117?4:e===85?8:0}function pE(e){return 48<=e&&e<=57?e-48:-1}function pm(e){return e===48?"\0":e===97?
"\x07":e===98?"\b":e===116||e===9?"	":e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"\x85":e===95?"\xA0":e===76?"\u2028":e===80?"\u2029":""}function dE(e){return e<=65535?String.
fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function km(e,t,n){t==="__proto__"?Object.defineProperty(e,t,{configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}var Sm=new Array(
256),$m=new Array(256);for(Yn=0;Yn<256;Yn++)Sm[Yn]=pm(Yn)?1:0,$m[Yn]=pm(Yn);var Yn;function mE(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||oE,this.onWarning=t.onWarning||null,
this.legacy=t.legacy||!1,this.json=t.json||!1,this.listener=t.listener||null,this.maxTotalMergeKeys=typeof t.maxTotalMergeKeys=="number"?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=0,this.documents=[]}function Am(e,t){return new ym(t,new rE(
e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function q(e,t){throw Am(e,t)}function bs(e,t){e.onWarning&&e.onWarning.call(null,Am(e,t))}var dm={YAML:function(t,n,r){var o,i,s;t.version!==
null&&q(t,"duplication of %YAML directive"),r.length!==1&&q(t,"YAML directive accepts exactly one argument"),o=/^([0-9]+)\.([0-9]+)$/.exec(r[0]),o===null&&q(t,"ill-formed argument of the YAML directiv\
e"),i=parseInt(o[1],10),s=parseInt(o[2],10),i!==1&&q(t,"unacceptable YAML version of the document"),t.version=r[0],t.checkLineBreaks=s<2,s!==1&&s!==2&&bs(t,"unsupported YAML version of the document")},
TAG:function(t,n,r){var o,i;r.length!==2&&q(t,"TAG directive accepts exactly two arguments"),o=r[0],i=r[1],xm.test(o)||q(t,"ill-formed tag handle (first argument) of the TAG directive"),Sn.call(t.tagMap,
o)&&q(t,'there is a previously declared suffix for "'+o+'" tag handle'),bm.test(i)||q(t,"ill-formed tag prefix (second argument) of the TAG directive"),t.tagMap[o]=i}};function kn(e,t,n,r){var o,i,s,u;
if(t<n){if(u=e.input.slice(t,n),r)for(o=0,i=u.length;o<i;o+=1)s=u.charCodeAt(o),s===9||32<=s&&s<=1114111||q(e,"expected valid JSON character");else uE.test(u)&&q(e,"the stream contains non-printable c\
haracters");e.result+=u}}function mm(e){e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&q(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}function hm(e,t,n,r){
var o,i,s,u;for(on.isObject(n)||q(e,"cannot merge mappings; the provided source object is unacceptable"),mm(e),o=Object.keys(n),s=0,u=o.length;s<u;s+=1)i=o[s],mm(e),Sn.call(t,i)||(km(t,i,n[i]),r[i]=!0)}
function hE(e){var t,n,r,o,i,s;if(Array.isArray(e)){for(t="",n=0;n<e.length;n+=1){if(n===sE||t.length===lm)return t+"...";if(r=e[n],Array.isArray(r))return null;if(n>0&&(t+=","),o=lm-t.length,r===null||
typeof r>"u"?r="":typeof r=="object"&&(i=fm(r),i==="[object Object]"?r="[object Object]":i==="[object Uint8Array]"&&(r="[Binary]")),s=String(r),s.length>o)return t+s.slice(0,o)+"...";t+=s}return t}if(typeof e==
"object"&&e!==null){if(i=fm(e),i==="[object Object]")return"[object Object]";if(i==="[object Uint8Array]")return null}return String(e)}function Cr(e,t,n,r,o,i,s,u){var a,c,l;if(l=hE(o),l===null&&q(e,Array.
isArray(o)?"nested arrays are not supported inside keys":"binary keys are not supported"),o=l,t===null&&(t={}),r==="tag:yaml.org,2002:merge")if(Array.isArray(i))for(i.length>100&&q(e,"abnormal merge s\
equence size"),a=0,c=i.length;a<c;a+=1)hm(e,t,i[a],n);else hm(e,t,i,n);else!e.json&&!Sn.call(n,o)&&Sn.call(t,o)&&(e.line=s||e.line,e.position=u||e.position,q(e,"duplicated mapping key")),km(t,o,i),delete n[o];
return t}function rc(e){var t;t=e.input.charCodeAt(e.position),t===10?e.position++:t===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):q(e,"a line break is expected"),e.line+=1,e.lineStart=
e.position}function Ie(e,t,n){for(var r=0,o=e.input.charCodeAt(e.position);o!==0;){for(;Qn(o);)o=e.input.charCodeAt(++e.position);if(t&&o===35)do o=e.input.charCodeAt(++e.position);while(o!==10&&o!==13&&
o!==0);if(Gt(o))for(rc(e),o=e.input.charCodeAt(e.position),r++,e.lineIndent=0;o===32;)e.lineIndent++,o=e.input.charCodeAt(++e.position);else break}return n!==-1&&r!==0&&e.lineIndent<n&&bs(e,"deficient\
 indentation"),r}function ks(e){var t=e.position,n;return n=e.input.charCodeAt(t),!!((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)&&(t+=3,n=e.input.charCodeAt(t),n===0||ct(
n)))}function oc(e,t){t===1?e.result+=" ":t>1&&(e.result+=on.repeat(`
`,t-1))}function gE(e,t,n){var r,o,i,s,u,a,c,l,f=e.kind,d=e.result,p;if(p=e.input.charCodeAt(e.position),ct(p)||Pr(p)||p===35||p===38||p===42||p===33||p===124||p===62||p===39||p===34||p===37||p===64||
p===96||(p===63||p===45)&&(o=e.input.charCodeAt(e.position+1),ct(o)||n&&Pr(o)))return!1;for(e.kind="scalar",e.result="",i=s=e.position,u=!1;p!==0;){if(p===58){if(o=e.input.charCodeAt(e.position+1),ct(
o)||n&&Pr(o))break}else if(p===35){if(r=e.input.charCodeAt(e.position-1),ct(r))break}else{if(e.position===e.lineStart&&ks(e)||n&&Pr(p))break;if(Gt(p))if(a=e.line,c=e.lineStart,l=e.lineIndent,Ie(e,!1,-1),
e.lineIndent>=t){u=!0,p=e.input.charCodeAt(e.position);continue}else{e.position=s,e.line=a,e.lineStart=c,e.lineIndent=l;break}}u&&(kn(e,i,s,!1),oc(e,e.line-a),i=s=e.position,u=!1),Qn(p)||(s=e.position+
1),p=e.input.charCodeAt(++e.position)}return kn(e,i,s,!1),e.result?!0:(e.kind=f,e.result=d,!1)}function yE(e,t){var n,r,o;if(n=e.input.charCodeAt(e.position),n!==39)return!1;for(e.kind="scalar",e.result=
"",e.position++,r=o=e.position;(n=e.input.charCodeAt(e.position))!==0;)if(n===39)if(kn(e,r,e.position,!0),n=e.input.charCodeAt(++e.position),n===39)r=e.position,e.position++,o=e.position;else return!0;else
Gt(n)?(kn(e,r,o,!0),oc(e,Ie(e,!1,t)),r=o=e.position):e.position===e.lineStart&&ks(e)?q(e,"unexpected end of the document within a single quoted scalar"):(e.position++,o=e.position);q(e,"unexpected end\
 of the stream within a single quoted scalar")}function vE(e,t){var n,r,o,i,s,u;if(u=e.input.charCodeAt(e.position),u!==34)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;(u=e.input.
charCodeAt(e.position))!==0;){if(u===34)return kn(e,n,e.position,!0),e.position++,!0;if(u===92){if(kn(e,n,e.position,!0),u=e.input.charCodeAt(++e.position),Gt(u))Ie(e,!1,t);else if(u<256&&Sm[u])e.result+=
$m[u],e.position++;else if((s=fE(u))>0){for(o=s,i=0;o>0;o--)u=e.input.charCodeAt(++e.position),(s=lE(u))>=0?i=(i<<4)+s:q(e,"expected hexadecimal character");e.result+=dE(i),e.position++}else q(e,"unkn\
own escape sequence");n=r=e.position}else Gt(u)?(kn(e,n,r,!0),oc(e,Ie(e,!1,t)),n=r=e.position):e.position===e.lineStart&&ks(e)?q(e,"unexpected end of the document within a double quoted scalar"):(e.position++,
r=e.position)}q(e,"unexpected end of the stream within a double quoted scalar")}function _E(e,t){var n=!0,r,o=e.tag,i,s=e.anchor,u,a,c,l,f,d={},p,m,y,v;if(v=e.input.charCodeAt(e.position),v===91)a=93,
f=!1,i=[];else if(v===123)a=125,f=!0,i={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=i),v=e.input.charCodeAt(++e.position);v!==0;){if(Ie(e,!0,t),v=e.input.charCodeAt(e.position),v===a)return e.
position++,e.tag=o,e.anchor=s,e.kind=f?"mapping":"sequence",e.result=i,!0;n||q(e,"missed comma between flow collection entries"),m=p=y=null,c=l=!1,v===63&&(u=e.input.charCodeAt(e.position+1),ct(u)&&(c=
l=!0,e.position++,Ie(e,!0,t))),r=e.line,Nr(e,t,ws,!1,!0),m=e.tag,p=e.result,Ie(e,!0,t),v=e.input.charCodeAt(e.position),(l||e.line===r)&&v===58&&(c=!0,v=e.input.charCodeAt(++e.position),Ie(e,!0,t),Nr(
e,t,ws,!1,!0),y=e.result),f?Cr(e,i,d,m,p,y):c?i.push(Cr(e,null,d,m,p,y)):i.push(p),Ie(e,!0,t),v=e.input.charCodeAt(e.position),v===44?(n=!0,v=e.input.charCodeAt(++e.position)):n=!1}q(e,"unexpected end\
 of the stream within a flow collection")}function wE(e,t){var n,r,o=nc,i=!1,s=!1,u=t,a=0,c=!1,l,f;if(f=e.input.charCodeAt(e.position),f===124)r=!1;else if(f===62)r=!0;else return!1;for(e.kind="scalar",
e.result="";f!==0;)if(f=e.input.charCodeAt(++e.position),f===43||f===45)nc===o?o=f===43?cm:iE:q(e,"repeat of a chomping mode identifier");else if((l=pE(f))>=0)l===0?q(e,"bad explicit indentation width\
 of a block scalar; it cannot be less than one"):s?q(e,"repeat of an indentation width identifier"):(u=t+l-1,s=!0);else break;if(Qn(f)){do f=e.input.charCodeAt(++e.position);while(Qn(f));if(f===35)do f=
e.input.charCodeAt(++e.position);while(!Gt(f)&&f!==0)}for(;f!==0;){for(rc(e),e.lineIndent=0,f=e.input.charCodeAt(e.position);(!s||e.lineIndent<u)&&f===32;)e.lineIndent++,f=e.input.charCodeAt(++e.position);
if(!s&&e.lineIndent>u&&(u=e.lineIndent),Gt(f)){a++;continue}if(e.lineIndent<u){o===cm?e.result+=on.repeat(`
`,i?1+a:a):o===nc&&i&&(e.result+=`
`);break}for(r?Qn(f)?(c=!0,e.result+=on.repeat(`
`,i?1+a:a)):c?(c=!1,e.result+=on.repeat(`
`,a+1)):a===0?i&&(e.result+=" "):e.result+=on.repeat(`
`,a):e.result+=on.repeat(`
`,i?1+a:a),i=!0,s=!0,a=0,n=e.position;!Gt(f)&&f!==0;)f=e.input.charCodeAt(++e.position);kn(e,n,e.position,!1)}return!0}function gm(e,t){var n,r=e.tag,o=e.anchor,i=[],s,u=!1,a;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=i),a=e.input.charCodeAt(e.position);a!==0&&!(a!==45||(s=e.input.charCodeAt(e.position+1),!ct(s)));){if(u=!0,e.position++,Ie(e,!0,-1)&&e.lineIndent<=t){i.push(null),a=e.input.charCodeAt(e.position);
continue}if(n=e.line,Nr(e,t,wm,!1,!0),i.push(e.result),Ie(e,!0,-1),a=e.input.charCodeAt(e.position),(e.line===n||e.lineIndent>t)&&a!==0)q(e,"bad indentation of a sequence entry");else if(e.lineIndent<
t)break}return u?(e.tag=r,e.anchor=o,e.kind="sequence",e.result=i,!0):!1}function xE(e,t,n){var r,o,i,s,u=e.tag,a=e.anchor,c={},l={},f=null,d=null,p=null,m=!1,y=!1,v;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=c),v=e.input.charCodeAt(e.position);v!==0;){if(r=e.input.charCodeAt(e.position+1),i=e.line,s=e.position,(v===63||v===58)&&ct(r))v===63?(m&&(Cr(e,c,l,f,d,null),f=d=p=null),y=!0,m=!0,o=!0):m?(m=
!1,o=!0):q(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,v=r;else if(Nr(e,n,_m,!1,!0))if(e.line===i){for(v=e.input.charCodeAt(e.position);Qn(
v);)v=e.input.charCodeAt(++e.position);if(v===58)v=e.input.charCodeAt(++e.position),ct(v)||q(e,"a whitespace character is expected after the key-value separator within a block mapping"),m&&(Cr(e,c,l,f,
d,null),f=d=p=null),y=!0,m=!1,o=!1,f=e.tag,d=e.result;else if(y)q(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=u,e.anchor=a,!0}else if(y)q(e,"can not read a block ma\
pping entry; a multiline key may not be an implicit key");else return e.tag=u,e.anchor=a,!0;else break;if((e.line===i||e.lineIndent>t)&&(Nr(e,t,xs,!0,o)&&(m?d=e.result:p=e.result),m||(Cr(e,c,l,f,d,p,i,
s),f=d=p=null),Ie(e,!0,-1),v=e.input.charCodeAt(e.position)),e.lineIndent>t&&v!==0)q(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}return m&&Cr(e,c,l,f,d,null),y&&(e.tag=u,e.anchor=
a,e.kind="mapping",e.result=c),y}function bE(e){var t,n=!1,r=!1,o,i,s;if(s=e.input.charCodeAt(e.position),s!==33)return!1;if(e.tag!==null&&q(e,"duplication of a tag property"),s=e.input.charCodeAt(++e.
position),s===60?(n=!0,s=e.input.charCodeAt(++e.position)):s===33?(r=!0,o="!!",s=e.input.charCodeAt(++e.position)):o="!",t=e.position,n){do s=e.input.charCodeAt(++e.position);while(s!==0&&s!==62);e.position<
e.length?(i=e.input.slice(t,e.position),s=e.input.charCodeAt(++e.position)):q(e,"unexpected end of the stream within a verbatim tag")}else{for(;s!==0&&!ct(s);)s===33&&(r?q(e,"tag suffix cannot contain\
 exclamation marks"):(o=e.input.slice(t-1,e.position+1),xm.test(o)||q(e,"named tag handle cannot contain such characters"),r=!0,t=e.position+1)),s=e.input.charCodeAt(++e.position);i=e.input.slice(t,e.
position),cE.test(i)&&q(e,"tag suffix cannot contain flow indicator characters")}return i&&!bm.test(i)&&q(e,"tag name cannot contain such characters: "+i),n?e.tag=i:Sn.call(e.tagMap,o)?e.tag=e.tagMap[o]+
i:o==="!"?e.tag="!"+i:o==="!!"?e.tag="tag:yaml.org,2002:"+i:q(e,'undeclared tag handle "'+o+'"'),!0}function kE(e){var t,n;if(n=e.input.charCodeAt(e.position),n!==38)return!1;for(e.anchor!==null&&q(e,
"duplication of an anchor property"),n=e.input.charCodeAt(++e.position),t=e.position;n!==0&&!ct(n)&&!Pr(n);)n=e.input.charCodeAt(++e.position);return e.position===t&&q(e,"name of an anchor node must c\
ontain at least one character"),e.anchor=e.input.slice(t,e.position),!0}function SE(e){var t,n,r;if(r=e.input.charCodeAt(e.position),r!==42)return!1;for(r=e.input.charCodeAt(++e.position),t=e.position;r!==
0&&!ct(r)&&!Pr(r);)r=e.input.charCodeAt(++e.position);return e.position===t&&q(e,"name of an alias node must contain at least one character"),n=e.input.slice(t,e.position),Sn.call(e.anchorMap,n)||q(e,
'unidentified alias "'+n+'"'),e.result=e.anchorMap[n],Ie(e,!0,-1),!0}function Nr(e,t,n,r,o){var i,s,u,a=1,c=!1,l=!1,f,d,p,m,y;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=
null,e.result=null,i=s=u=xs===n||wm===n,r&&Ie(e,!0,-1)&&(c=!0,e.lineIndent>t?a=1:e.lineIndent===t?a=0:e.lineIndent<t&&(a=-1)),a===1)for(;bE(e)||kE(e);)Ie(e,!0,-1)?(c=!0,u=i,e.lineIndent>t?a=1:e.lineIndent===
t?a=0:e.lineIndent<t&&(a=-1)):u=!1;if(u&&(u=c||o),(a===1||xs===n)&&(ws===n||_m===n?m=t:m=t+1,y=e.position-e.lineStart,a===1?u&&(gm(e,y)||xE(e,y,m))||_E(e,m)?l=!0:(s&&wE(e,m)||yE(e,m)||vE(e,m)?l=!0:SE(
e)?(l=!0,(e.tag!==null||e.anchor!==null)&&q(e,"alias node should not have any properties")):gE(e,m,ws===n)&&(l=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):a===0&&(l=
u&&gm(e,y))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==null&&e.kind!=="scalar"&&q(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),f=0,d=e.implicitTypes.
length;f<d;f+=1)if(p=e.implicitTypes[f],p.resolve(e.result)){e.result=p.construct(e.result),e.tag=p.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else Sn.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(p=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&p.kind!==e.kind&&q(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+p.kind+'", not "'+e.kind+'"'),p.resolve(e.result)?
(e.result=p.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):q(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")):q(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&
e.listener("close",e),e.tag!==null||e.anchor!==null||l}function $E(e){var t=e.position,n,r,o,i=!1,s;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(s=e.input.charCodeAt(e.position))!==
0&&(Ie(e,!0,-1),s=e.input.charCodeAt(e.position),!(e.lineIndent>0||s!==37));){for(i=!0,s=e.input.charCodeAt(++e.position),n=e.position;s!==0&&!ct(s);)s=e.input.charCodeAt(++e.position);for(r=e.input.slice(
n,e.position),o=[],r.length<1&&q(e,"directive name must not be less than one character in length");s!==0;){for(;Qn(s);)s=e.input.charCodeAt(++e.position);if(s===35){do s=e.input.charCodeAt(++e.position);while(s!==
0&&!Gt(s));break}if(Gt(s))break;for(n=e.position;s!==0&&!ct(s);)s=e.input.charCodeAt(++e.position);o.push(e.input.slice(n,e.position))}s!==0&&rc(e),Sn.call(dm,r)?dm[r](e,r,o):bs(e,'unknown document di\
rective "'+r+'"')}if(Ie(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,Ie(e,!0,-1)):i&&q(e,
"directives end mark is expected"),Nr(e,e.lineIndent-1,xs,!1,!0),Ie(e,!0,-1),e.checkLineBreaks&&aE.test(e.input.slice(t,e.position))&&bs(e,"non-ASCII line breaks are interpreted as content"),e.documents.
push(e.result),e.position===e.lineStart&&ks(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,Ie(e,!0,-1));return}if(e.position<e.length-1)q(e,"end of the stream or a document separator is expec\
ted");else return}function Em(e,t){e=String(e),t=t||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var n=new mE(e,t),r=e.indexOf("\0");for(r!==-1&&(n.position=r,q(n,"null byte is not allowed in input")),n.input+="\0";n.input.charCodeAt(n.position)===32;)n.
lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)$E(n);return n.documents}function zm(e,t,n){t!==null&&typeof t=="object"&&typeof n>"u"&&(n=t,t=null);var r=Em(e,n);if(typeof t!="function")return r;
for(var o=0,i=r.length;o<i;o+=1)t(r[o])}function Om(e,t){var n=Em(e,t);if(n.length!==0){if(n.length===1)return n[0];throw new ym("expected a single document in the stream, but found more")}}function AE(e,t,n){
return typeof t=="object"&&t!==null&&typeof n>"u"&&(n=t,t=null),zm(e,t,on.extend({schema:vm},n))}function EE(e,t){return Om(e,on.extend({schema:vm},t))}Zo.exports.loadAll=zm;Zo.exports.load=Om;Zo.exports.
safeLoadAll=AE;Zo.exports.safeLoad=EE});var Qm=L(($D,ac)=>{"use strict";var Bo=Jn(),qo=Tr(),zE=Mo(),OE=Rr(),jm=Object.prototype.toString,Fm=Object.prototype.hasOwnProperty,TE=9,Uo=10,IE=13,RE=32,PE=33,CE=34,Mm=35,NE=37,LE=38,DE=39,jE=42,Zm=44,
FE=45,Um=58,ME=61,ZE=62,UE=63,BE=64,Bm=91,qm=93,qE=96,Vm=123,VE=124,Hm=125,Ke={};Ke[0]="\\0";Ke[7]="\\a";Ke[8]="\\b";Ke[9]="\\t";Ke[10]="\\n";Ke[11]="\\v";Ke[12]="\\f";Ke[13]="\\r";Ke[27]="\\e";Ke[34]=
'\\"';Ke[92]="\\\\";Ke[133]="\\N";Ke[160]="\\_";Ke[8232]="\\L";Ke[8233]="\\P";var HE=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function GE(e,t){var n,r,o,i,s,
u,a;if(t===null)return{};for(n={},r=Object.keys(t),o=0,i=r.length;o<i;o+=1)s=r[o],u=String(t[s]),s.slice(0,2)==="!!"&&(s="tag:yaml.org,2002:"+s.slice(2)),a=e.compiledTypeMap.fallback[s],a&&Fm.call(a.styleAliases,
u)&&(u=a.styleAliases[u]),n[s]=u;return n}function Im(e){var t,n,r;if(t=e.toString(16).toUpperCase(),e<=255)n="x",r=2;else if(e<=65535)n="u",r=4;else if(e<=4294967295)n="U",r=8;else throw new qo("code\
 point within a string may not be greater than 0xFFFFFFFF");return"\\"+n+Bo.repeat("0",r-t.length)+t}function WE(e){this.schema=e.schema||zE,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||
!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=Bo.isNothing(e.flowLevel)?-1:e.flowLevel,this.styleMap=GE(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.
noRefs=e.noRefs||!1,this.noCompatMode=e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=null,
this.result="",this.duplicates=[],this.usedDuplicates=null}function Rm(e,t){for(var n=Bo.repeat(" ",t),r=0,o=-1,i="",s,u=e.length;r<u;)o=e.indexOf(`
`,r),o===-1?(s=e.slice(r),r=u):(s=e.slice(r,o+1),r=o+1),s.length&&s!==`
`&&(i+=n),i+=s;return i}function ic(e,t){return`
`+Bo.repeat(" ",e.indent*t)}function JE(e,t){var n,r,o;for(n=0,r=e.implicitTypes.length;n<r;n+=1)if(o=e.implicitTypes[n],o.resolve(t))return!0;return!1}function uc(e){return e===RE||e===TE}function Lr(e){
return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function KE(e){return Lr(e)&&!uc(e)&&e!==65279&&e!==IE&&e!==Uo}function Pm(e,t){return Lr(
e)&&e!==65279&&e!==Zm&&e!==Bm&&e!==qm&&e!==Vm&&e!==Hm&&e!==Um&&(e!==Mm||t&&KE(t))}function XE(e){return Lr(e)&&e!==65279&&!uc(e)&&e!==FE&&e!==UE&&e!==Um&&e!==Zm&&e!==Bm&&e!==qm&&e!==Vm&&e!==Hm&&e!==Mm&&
e!==LE&&e!==jE&&e!==PE&&e!==VE&&e!==ME&&e!==ZE&&e!==DE&&e!==CE&&e!==NE&&e!==BE&&e!==qE}function Gm(e){var t=/^\n* /;return t.test(e)}var Wm=1,Jm=2,Km=3,Xm=4,Ss=5;function YE(e,t,n,r,o){var i,s,u,a=!1,
c=!1,l=r!==-1,f=-1,d=XE(e.charCodeAt(0))&&!uc(e.charCodeAt(e.length-1));if(t)for(i=0;i<e.length;i++){if(s=e.charCodeAt(i),!Lr(s))return Ss;u=i>0?e.charCodeAt(i-1):null,d=d&&Pm(s,u)}else{for(i=0;i<e.length;i++){
if(s=e.charCodeAt(i),s===Uo)a=!0,l&&(c=c||i-f-1>r&&e[f+1]!==" ",f=i);else if(!Lr(s))return Ss;u=i>0?e.charCodeAt(i-1):null,d=d&&Pm(s,u)}c=c||l&&i-f-1>r&&e[f+1]!==" "}return!a&&!c?d&&!o(e)?Wm:Jm:n>9&&Gm(
e)?Ss:c?Xm:Km}function QE(e,t,n,r){e.dump=(function(){if(t.length===0)return"''";if(!e.noCompatMode&&HE.indexOf(t)!==-1)return"'"+t+"'";var o=e.indent*Math.max(1,n),i=e.lineWidth===-1?-1:Math.max(Math.
min(e.lineWidth,40),e.lineWidth-o),s=r||e.flowLevel>-1&&n>=e.flowLevel;function u(a){return JE(e,a)}switch(YE(t,s,e.indent,i,u)){case Wm:return t;case Jm:return"'"+t.replace(/'/g,"''")+"'";case Km:return"\
|"+Cm(t,e.indent)+Nm(Rm(t,o));case Xm:return">"+Cm(t,e.indent)+Nm(Rm(ez(t,i),o));case Ss:return'"'+tz(t,i)+'"';default:throw new qo("impossible error: invalid scalar style")}})()}function Cm(e,t){var n=Gm(
e)?String(t):"",r=e[e.length-1]===`
`,o=r&&(e[e.length-2]===`
`||e===`
`),i=o?"+":r?"":"-";return n+i+`
`}function Nm(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function ez(e,t){for(var n=/(\n+)([^\n]*)/g,r=(function(){var c=e.indexOf(`
`);return c=c!==-1?c:e.length,n.lastIndex=c,Lm(e.slice(0,c),t)})(),o=e[0]===`
`||e[0]===" ",i,s;s=n.exec(e);){var u=s[1],a=s[2];i=a[0]===" ",r+=u+(!o&&!i&&a!==""?`
`:"")+Lm(a,t),o=i}return r}function Lm(e,t){if(e===""||e[0]===" ")return e;for(var n=/ [^ ]/g,r,o=0,i,s=0,u=0,a="";r=n.exec(e);)u=r.index,u-o>t&&(i=s>o?s:u,a+=`
`+e.slice(o,i),o=i+1),s=u;return a+=`
`,e.length-o>t&&s>o?a+=e.slice(o,s)+`
`+e.slice(s+1):a+=e.slice(o),a.slice(1)}function tz(e){for(var t="",n,r,o,i=0;i<e.length;i++){if(n=e.charCodeAt(i),n>=55296&&n<=56319&&(r=e.charCodeAt(i+1),r>=56320&&r<=57343)){t+=Im((n-55296)*1024+r-
56320+65536),i++;continue}o=Ke[n],t+=!o&&Lr(n)?e[i]:o||Im(n)}return t}function nz(e,t,n){var r="",o=e.tag,i,s;for(i=0,s=n.length;i<s;i+=1)er(e,t,n[i],!1,!1)&&(i!==0&&(r+=","+(e.condenseFlow?"":" ")),r+=
e.dump);e.tag=o,e.dump="["+r+"]"}function rz(e,t,n,r){var o="",i=e.tag,s,u;for(s=0,u=n.length;s<u;s+=1)er(e,t+1,n[s],!0,!0)&&((!r||s!==0)&&(o+=ic(e,t)),e.dump&&Uo===e.dump.charCodeAt(0)?o+="-":o+="- ",
o+=e.dump);e.tag=i,e.dump=o||"[]"}function oz(e,t,n){var r="",o=e.tag,i=Object.keys(n),s,u,a,c,l;for(s=0,u=i.length;s<u;s+=1)l="",s!==0&&(l+=", "),e.condenseFlow&&(l+='"'),a=i[s],c=n[a],er(e,t,a,!1,!1)&&
(e.dump.length>1024&&(l+="? "),l+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),er(e,t,c,!1,!1)&&(l+=e.dump,r+=l));e.tag=o,e.dump="{"+r+"}"}function iz(e,t,n,r){var o="",i=e.tag,s=Object.
keys(n),u,a,c,l,f,d;if(e.sortKeys===!0)s.sort();else if(typeof e.sortKeys=="function")s.sort(e.sortKeys);else if(e.sortKeys)throw new qo("sortKeys must be a boolean or a function");for(u=0,a=s.length;u<
a;u+=1)d="",(!r||u!==0)&&(d+=ic(e,t)),c=s[u],l=n[c],er(e,t+1,c,!0,!0,!0)&&(f=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024,f&&(e.dump&&Uo===e.dump.charCodeAt(0)?d+="?":d+="? "),d+=e.dump,f&&(d+=
ic(e,t)),er(e,t+1,l,!0,f)&&(e.dump&&Uo===e.dump.charCodeAt(0)?d+=":":d+=": ",d+=e.dump,o+=d));e.tag=i,e.dump=o||"{}"}function Dm(e,t,n){var r,o,i,s,u,a;for(o=n?e.explicitTypes:e.implicitTypes,i=0,s=o.
length;i<s;i+=1)if(u=o[i],(u.instanceOf||u.predicate)&&(!u.instanceOf||typeof t=="object"&&t instanceof u.instanceOf)&&(!u.predicate||u.predicate(t))){if(e.tag=n?u.tag:"?",u.represent){if(a=e.styleMap[u.
tag]||u.defaultStyle,jm.call(u.represent)==="[object Function]")r=u.represent(t,a);else if(Fm.call(u.represent,a))r=u.represent[a](t,a);else throw new qo("!<"+u.tag+'> tag resolver accepts not "'+a+'"\
 style');e.dump=r}return!0}return!1}function er(e,t,n,r,o,i){e.tag=null,e.dump=n,Dm(e,n,!1)||Dm(e,n,!0);var s=jm.call(e.dump);r&&(r=e.flowLevel<0||e.flowLevel>t);var u=s==="[object Object]"||s==="[obj\
ect Array]",a,c;if(u&&(a=e.duplicates.indexOf(n),c=a!==-1),(e.tag!==null&&e.tag!=="?"||c||e.indent!==2&&t>0)&&(o=!1),c&&e.usedDuplicates[a])e.dump="*ref_"+a;else{if(u&&c&&!e.usedDuplicates[a]&&(e.usedDuplicates[a]=
!0),s==="[object Object]")r&&Object.keys(e.dump).length!==0?(iz(e,t,e.dump,o),c&&(e.dump="&ref_"+a+e.dump)):(oz(e,t,e.dump),c&&(e.dump="&ref_"+a+" "+e.dump));else if(s==="[object Array]"){var l=e.noArrayIndent&&
t>0?t-1:t;r&&e.dump.length!==0?(rz(e,l,e.dump,o),c&&(e.dump="&ref_"+a+e.dump)):(nz(e,l,e.dump),c&&(e.dump="&ref_"+a+" "+e.dump))}else if(s==="[object String]")e.tag!=="?"&&QE(e,e.dump,t,i);else{if(e.skipInvalid)
return!1;throw new qo("unacceptable kind of an object to dump "+s)}e.tag!==null&&e.tag!=="?"&&(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function sz(e,t){var n=[],r=[],o,i;for(sc(e,n,r),o=0,i=r.length;o<
i;o+=1)t.duplicates.push(n[r[o]]);t.usedDuplicates=new Array(i)}function sc(e,t,n){var r,o,i;if(e!==null&&typeof e=="object")if(o=t.indexOf(e),o!==-1)n.indexOf(o)===-1&&n.push(o);else if(t.push(e),Array.
isArray(e))for(o=0,i=e.length;o<i;o+=1)sc(e[o],t,n);else for(r=Object.keys(e),o=0,i=r.length;o<i;o+=1)sc(e[r[o]],t,n)}function Ym(e,t){t=t||{};var n=new WE(t);return n.noRefs||sz(e,n),er(n,0,e,!0,!0)?
n.dump+`
`:""}function uz(e,t){return Ym(e,Bo.extend({schema:OE},t))}ac.exports.dump=Ym;ac.exports.safeDump=uz});var th=L((AD,$e)=>{"use strict";var $s=Tm(),eh=Qm();function As(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}$e.exports.Type=Pe();$e.exports.Schema=Kn();$e.
exports.FAILSAFE_SCHEMA=vs();$e.exports.JSON_SCHEMA=Qa();$e.exports.CORE_SCHEMA=ec();$e.exports.DEFAULT_SAFE_SCHEMA=Rr();$e.exports.DEFAULT_FULL_SCHEMA=Mo();$e.exports.load=$s.load;$e.exports.loadAll=
$s.loadAll;$e.exports.safeLoad=$s.safeLoad;$e.exports.safeLoadAll=$s.safeLoadAll;$e.exports.dump=eh.dump;$e.exports.safeDump=eh.safeDump;$e.exports.YAMLException=Tr();$e.exports.MINIMAL_SCHEMA=vs();$e.
exports.SAFE_SCHEMA=Rr();$e.exports.DEFAULT_SCHEMA=Mo();$e.exports.scan=As("scan");$e.exports.parse=As("parse");$e.exports.compose=As("compose");$e.exports.addConstructor=As("addConstructor")});var cc=L((ED,nh)=>{"use strict";var az=th();nh.exports=az});var lc=L((exports,module)=>{"use strict";var yaml=cc(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(yaml)};engines.json={parse:JSON.parse.bind(
JSON),stringify:function(e,t){let n=Object.assign({replacer:null,space:2},t);return JSON.stringify(e,n.replacer,n.space)}};engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==
!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){throw new Error("stringifying JavaS\
cript is not supported")}}});var oh=L((zD,rh)=>{"use strict";rh.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var Es=L(sn=>{"use strict";var ih=oh(),sh=jo();sn.define=function(e,t,n){Reflect.defineProperty(e,t,{enumerable:!1,configurable:!0,writable:!0,value:n})};sn.isBuffer=function(e){return sh(e)==="buffer"};
sn.isObject=function(e){return sh(e)==="object"};sn.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};sn.toString=function(e){if(sn.isBuffer(e))return ih(String(e));if(typeof e!="string")
throw new TypeError("expected input to be a string or buffer");return ih(e)};sn.arrayify=function(e){return e?Array.isArray(e)?e:[e]:[]};sn.startsWith=function(e,t,n){return typeof n!="number"&&(n=t.length),
e.slice(0,n)===t}});var Vo=L((TD,uh)=>{"use strict";var cz=lc(),lz=Es();uh.exports=function(e){let t=Object.assign({},e);return t.delimiters=lz.arrayify(t.delims||t.delimiters||"---"),t.delimiters.length===1&&t.delimiters.
push(t.delimiters[0]),t.language=(t.language||t.lang||"yaml").toLowerCase(),t.engines=Object.assign({},cz,t.parsers,t.engines),t}});var fc=L((ID,ah)=>{"use strict";ah.exports=function(e,t){let n=t.engines[e]||t.engines[fz(e)];if(typeof n>"u")throw new Error('gray-matter engine "'+e+'" is not registered');return typeof n=="function"&&
(n={parse:n}),n};function fz(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:
return e}}});var pc=L((RD,ch)=>{"use strict";var pz=jo(),dz=fc(),mz=Vo();ch.exports=function(e,t,n){if(t==null&&n==null)switch(pz(e)){case"object":t=e.data,n={};break;case"string":return e;default:throw new TypeError(
"expected file to be a string or object")}let r=e.content,o=mz(n);if(t==null){if(!o.data)return e;t=o.data}let i=e.language||o.language,s=dz(i,o);if(typeof s.stringify!="function")throw new TypeError(
'expected "'+i+'.stringify" to be a function');t=Object.assign({},e.data,t);let u=o.delimiters[0],a=o.delimiters[1],c=s.stringify(t,n).trim(),l="";return c!=="{}"&&(l=Dr(u)+Dr(c)+Dr(a)),typeof e.excerpt==
"string"&&e.excerpt!==""&&r.indexOf(e.excerpt.trim())===-1&&(l+=Dr(e.excerpt)+Dr(a)),l+Dr(r)};function Dr(e){return e.slice(-1)!==`
`?e+`
`:e}});var fh=L((PD,lh)=>{"use strict";var hz=Vo();lh.exports=function(e,t){let n=hz(t);if(e.data==null&&(e.data={}),typeof n.excerpt=="function")return n.excerpt(e,n);let r=e.data.excerpt_separator||n.excerpt_separator;
if(r==null&&(n.excerpt===!1||n.excerpt==null))return e;let o=typeof n.excerpt=="string"?n.excerpt:r||n.delimiters[0],i=e.content.indexOf(o);return i!==-1&&(e.excerpt=e.content.slice(0,i)),e}});var mh=L((CD,dh)=>{"use strict";var ph=jo(),gz=pc(),jr=Es();dh.exports=function(e){return ph(e)!=="object"&&(e={content:e}),ph(e.data)!=="object"&&(e.data={}),e.contents&&e.content==null&&(e.content=e.
contents),jr.define(e,"orig",jr.toBuffer(e.content)),jr.define(e,"language",e.language||""),jr.define(e,"matter",e.matter||""),jr.define(e,"stringify",function(t,n){return n&&n.language&&(e.language=n.
language),gz(e,t,n)}),e.content=jr.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var gh=L((ND,hh)=>{"use strict";var yz=fc(),vz=Vo();hh.exports=function(e,t,n){let r=vz(n),o=yz(e,r);if(typeof o.parse!="function")throw new TypeError('expected "'+e+'.parse" to be a function');return o.
parse(t,r)}});var wh=L((LD,_h)=>{"use strict";var _z=require("fs"),wz=cd(),dc=Vo(),xz=pc(),yh=fh(),bz=lc(),kz=mh(),Sz=gh(),vh=Es();function et(e,t){if(e==="")return{data:{},content:e,excerpt:"",orig:e};let n=kz(e),
r=et.cache[n.content];if(!t){if(r)return n=Object.assign({},r),n.orig=r.orig,n;et.cache[n.content]=n}return $z(n,t)}function $z(e,t){let n=dc(t),r=n.delimiters[0],o=`
`+n.delimiters[1],i=e.content;n.language&&(e.language=n.language);let s=r.length;if(!vh.startsWith(i,r,s))return yh(e,n),e;if(i.charAt(s)===r.slice(-1))return e;i=i.slice(s);let u=i.length,a=et.language(
i,n);a.name&&(e.language=a.name,i=i.slice(a.raw.length));let c=i.indexOf(o);return c===-1&&(c=u),e.matter=i.slice(0,c),e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,
e.data={}):e.data=Sz(e.language,e.matter,n),c===u?e.content="":(e.content=i.slice(c+o.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),yh(e,n),(n.sections===!0||typeof n.section=="function")&&wz(e,n.section),e}et.engines=bz;et.stringify=function(e,t,n){return typeof e=="string"&&(e=et(e,n)),xz(e,t,n)};
et.read=function(e,t){let n=_z.readFileSync(e,"utf8"),r=et(n,t);return r.path=e,r};et.test=function(e,t){return vh.startsWith(e,dc(t).delimiters[0])};et.language=function(e,t){let r=dc(t).delimiters[0];
et.test(e)&&(e=e.slice(r.length));let o=e.slice(0,e.search(/\r?\n/));return{raw:o,name:o?o.trim():""}};et.cache={};et.clearCache=function(){et.cache={}};_h.exports=et});function Wz(){return`DONEGATE_TREE_${(0,Dh.randomBytes)(8).toString("hex").toUpperCase()}=1`}function Ls(e,t,{graceMs:n,mark:r,scratch:o="",cwd:i,env:s=process.env,stdio:u}){let a=r??Wz(),c=(0,wc.spawn)(
"/bin/sh",["-c",Gz,"donegate-watchdog",String(n/1e3),o],{env:{PATH:`/usr/bin:/bin:${process.env.PATH}`},detached:!0,stdio:["ignore","ignore","ignore","pipe"]});c.on("error",()=>{});let l=c.stdio[3],f=new Promise(
m=>l.once("close",m));l.on("error",()=>{}).resume(),l.write(`${a}
`);let d;try{let m=r?s:{...s,...Object.fromEntries([a.split("=")])};d=(0,wc.spawn)(e,t,{cwd:i,env:m,stdio:u,detached:!0})}catch(m){throw l.destroy(),m}let{pid:p}=d;return l.write(`${p??""}
`),{child:d,async stop(m){l.write(`
`),await Lh(n+Nh,f),p&&ue(()=>process.kill(-p,"SIGKILL")),m&&await Lh(Nh,m);for(let y of[l,...d.stdio])y?.destroy()}}}async function Lh(e,t){let n,r=new Promise(o=>{n=setTimeout(o,Math.min(e,Vz),!1)});
return Promise.race([t.then(()=>!0),r]).finally(()=>clearTimeout(n))}var wc,Dh,Vz,Nh,Hz,Gz,xc=U(()=>{"use strict";wc=require("node:child_process"),Dh=require("node:crypto");ee();Vz=2**31-1,Nh=5e3,Hz=`\

pids_of() { for file; do file=\${file#/proc/}; echo "\${file%/*}"; done; }
list_marked() {
  if [ -e /proc/self/environ ]; then pids_of $(grep -lsF "$1" /proc/[0-9]*/environ)
  else ps -AEww -o pid= -o command= | awk -v a="\${1%%=*}" -v b="\${1#*=}" 'index($0, a "=" b) { print $1 }'
  fi
}
list_group() {
  [ -n "$1" ] && kill -s 0 -- "-$1" || return 0
  if [ -e /proc/self/environ ]; then pids_of $(grep -lsE "[)] [^Z] [0-9]+ $1 " /proc/[0-9]*/stat)
  else ps -A -o pid= -o pgid= -o stat= | awk -v group="$1" '$2 == group && $3 !~ /^Z/ { print $1 }'
  fi
}
end_all() {
  members=$(list_group "$3")
  daemons=$(list_marked "$1")
  [ -n "$members$daemons" ] || return 0
  [ -z "$members" ] || kill -s TERM -- "-$3"
  for pid in $daemons; do case " $(echo $members) " in *" $pid "*) ;; *) kill -s TERM "$pid" ;; esac; done
  sleep "$2" 3<&- & timer=$!
  while [ -n "$(list_group "$3")$(list_marked "$1")" ] && kill -s 0 $timer; do sleep 0.05; done
  kill -s KILL $timer
  for target in \${3:+-$3} $(list_marked "$1"); do kill -s KILL -- "$target"; done
}`,Gz=`${Hz}
trap '' HUP INT TERM
{
  read -r mark <&3 || exit
  read -r group <&3
  read -r _ <&3 || orphaned=$2
  end_all "$mark" "$1" "$group"
  [ -z "$orphaned" ] || rm -rf "$orphaned"
} &
`});function Ws(e,t=!1){let n=e.length,r=0,o="",i=0,s=16,u=0,a=0,c=0,l=0,f=0;function d(k,D){let S=0,_=0;for(;S<k||!D;){let A=e.charCodeAt(r);if(A>=48&&A<=57)_=_*16+A-48;else if(A>=65&&A<=70)_=_*16+A-65+10;else if(A>=
97&&A<=102)_=_*16+A-97+10;else break;r++,S++}return S<k&&(_=-1),_}function p(k){r=k,o="",i=0,s=16,f=0}function m(){let k=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&Gr(e.charCodeAt(r));)r++;
if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&Gr(e.charCodeAt(r)))for(r++;r<e.length&&Gr(e.charCodeAt(r));)r++;else return f=3,e.substring(k,r);let D=r;if(r<e.length&&(e.charCodeAt(r)===69||e.
charCodeAt(r)===101))if(r++,(r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&Gr(e.charCodeAt(r))){for(r++;r<e.length&&Gr(e.charCodeAt(r));)r++;D=r}else f=3;return e.substring(
k,D)}function y(){let k="",D=r;for(;;){if(r>=n){k+=e.substring(D,r),f=2;break}let S=e.charCodeAt(r);if(S===34){k+=e.substring(D,r),r++;break}if(S===92){if(k+=e.substring(D,r),r++,r>=n){f=2;break}switch(e.
charCodeAt(r++)){case 34:k+='"';break;case 92:k+="\\";break;case 47:k+="/";break;case 98:k+="\b";break;case 102:k+="\f";break;case 110:k+=`
`;break;case 114:k+="\r";break;case 116:k+="	";break;case 117:let A=d(4,!0);A>=0?k+=String.fromCharCode(A):f=4;break;default:f=5}D=r;continue}if(S>=0&&S<=31)if(ii(S)){k+=e.substring(D,r),f=2;break}else
f=6;r++}return k}function v(){if(o="",f=0,i=r,a=u,l=c,r>=n)return i=n,s=17;let k=e.charCodeAt(r);if(Fc(k)){do r++,o+=String.fromCharCode(k),k=e.charCodeAt(r);while(Fc(k));return s=15}if(ii(k))return r++,
o+=String.fromCharCode(k),k===13&&e.charCodeAt(r)===10&&(r++,o+=`
`),u++,c=r,s=14;switch(k){case 123:return r++,s=1;case 125:return r++,s=2;case 91:return r++,s=3;case 93:return r++,s=4;case 58:return r++,s=6;case 44:return r++,s=5;case 34:return r++,o=y(),s=10;case 47:
let D=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!ii(e.charCodeAt(r));)r++;return o=e.substring(D,r),s=12}if(e.charCodeAt(r+1)===42){r+=2;let S=n-1,_=!1;for(;r<S;){let A=e.charCodeAt(r);if(A===42&&e.
charCodeAt(r+1)===47){r+=2,_=!0;break}r++,ii(A)&&(A===13&&e.charCodeAt(r)===10&&r++,u++,c=r)}return _||(r++,f=1),o=e.substring(D,r),s=13}return o+=String.fromCharCode(k),r++,s=16;case 45:if(o+=String.
fromCharCode(k),r++,r===n||!Gr(e.charCodeAt(r)))return s=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return o+=m(),s=11;default:for(;r<n&&E(k);)r++,k=e.charCodeAt(
r);if(i!==r){switch(o=e.substring(i,r),o){case"true":return s=8;case"false":return s=9;case"null":return s=7}return s=16}return o+=String.fromCharCode(k),r++,s=16}}function E(k){if(Fc(k)||ii(k))return!1;
switch(k){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function T(){let k;do k=v();while(k>=12&&k<=15);return k}return{setPosition:p,getPosition:()=>r,scan:t?T:v,
getToken:()=>s,getTokenValue:()=>o,getTokenOffset:()=>i,getTokenLength:()=>r-i,getTokenStartLine:()=>a,getTokenStartCharacter:()=>i-l,getTokenError:()=>f}}function Fc(e){return e===32||e===9}function ii(e){
return e===10||e===13}function Gr(e){return e>=48&&e<=57}var wg,Js=U(()=>{"use strict";(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]=
"_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]=
"d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.
r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",
e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.
T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=
93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",
e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(wg||(wg={}))});var dO,Wr,mO,xg=U(()=>{dO=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Wr=200,mO={" ":{"\n":new Array(Wr).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Wr).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Wr).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Wr).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Wr).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Wr).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}}});var Mc=U(()=>{"use strict";Js();xg()});var bg,Zc=U(()=>{"use strict";Js();(function(e){e.DEFAULT={allowTrailingComma:!1}})(bg||(bg={}))});var kg=U(()=>{"use strict";Mc();Zc()});var Eg,Sg,$g,Ag,zg=U(()=>{"use strict";Mc();kg();Js();Zc();Eg=Ws;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfStr\
ing",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(Sg||
(Sg={}));(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=
5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=
11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Un\
known",e[e.EOF=17]="EOF"})($g||($g={}));(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=
4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=
9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=
13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(Ag||(Ag={}))});function Ye(e){return typeof e=="string"||typeof e=="number"}function Jr(e){return/^[a-z0-9_/-]*$/.test(e)?e:e.replace(/\0.*|[\p{C}\p{Default_Ignorable_Code_Point}]/gsu,"").normalize("NFKC").trim().toUpperCase().
toLowerCase()}function Uc(e){return e.method!==void 0&&Jr(e.method)==="tools/call"}function jt(e,t,n){return{jsonrpc:"2.0",id:e,error:{code:t,message:`donegate: ${n}`}}}function Ks(e){return B(e)&&typeof e.
message=="string"?e.message:"it gave no reason"}function Xs(e){let t=ut(e);if(t===void 0)return{message:{},fault:{code:Xe.parse,text:"this line is not JSON"}};let n=(c,l=Xe.request)=>({message:B(t)?t:
{},fault:{code:l,text:c}});if(!B(t))return n("send one JSON object a line; a batch is not passed on");let r=ue(()=>JSON.stringify(t))===e,{flaw:o,inexactNumber:i}=r?{}:kO(e);if(o)return n(o);if(!(t.jsonrpc===
"2.0"&&(t.id==null||Ye(t.id))&&("method"in t?typeof t.method=="string":"result"in t||"error"in t))||Tg(t,xO))return n("this is not a JSON-RPC 2.0 message");let{params:u}=t;return!(B(u)&&typeof u.name==
"string"&&!Tg(u,bO))&&Uc(t)?n('tools/call needs one "name", a string',Xe.params):{message:t,inexactNumber:i}}function Tg(e,t){return Object.keys(e).some(n=>!t.includes(n)&&(n==="__proto__"||t.includes(
Jr(n))))}function kO(e){let t=Eg(e,!0),n=[],r,o="";for(t.scan();t.getTokenOffset()<e.length;t.scan()){if(n.length>Og)return{flaw:`objects may be nested at most ${Og} deep`};let i=e.charAt(t.getTokenOffset());
if(i==="{")n.push(new Set);else if(i==="}")n.pop();else if(i==='"')o=t.getTokenValue();else if(i===":"){if(n.at(-1)?.has(o))return{flaw:`the key ${JSON.stringify(o.slice(0,80))} comes twice`};n.at(-1)?.
add(o)}else/[-\d]/.test(i)&&!SO(t.getTokenValue())&&(r=t.getTokenValue())}return{inexactNumber:r}}function SO(e){let t=Number(e);return/^-?\d+$/.test(e)?t===0||String(t)===e:Number.isFinite(t)}var Xe,
Og,xO,bO,Jt=U(()=>{"use strict";zg();ee();Me();Xe={parse:-32700,request:-32600,method:-32601,params:-32602,internal:-32603},Og=1e4,xO=["jsonrpc","id","method","params","result","error"],bO=["name","ar\
guments"]});var ci=L((QF,ay)=>{"use strict";var oy="[^\\\\/]",MO="(?=.)",iy="[^/]",Kc="(?:\\/|$)",sy="(?:^|\\/)",Xc=`\\.{1,2}${Kc}`,ZO="(?!\\.)",UO=`(?!${sy}${Xc})`,BO=`(?!\\.{0,1}${Kc})`,qO=`(?!${Xc})`,VO="[^.\\/\
]",HO=`${iy}*?`,GO="/",uy={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:MO,QMARK:iy,END_ANCHOR:Kc,DOTS_SLASH:Xc,NO_DOT:ZO,NO_DOTS:UO,NO_DOT_SLASH:BO,NO_DOTS_SLASH:qO,
QMARK_NO_DOT:VO,STAR:HO,START_ANCHOR:sy,SEP:GO},WO={...uy,SLASH_LITERAL:"[\\\\/]",QMARK:oy,STAR:`${oy}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},JO={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};ay.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:JO,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?WO:uy}}});var li=L(lt=>{"use strict";var{REGEX_BACKSLASH:KO,REGEX_REMOVE_BACKSLASH:XO,REGEX_SPECIAL_CHARS:YO,REGEX_SPECIAL_CHARS_GLOBAL:QO}=ci();lt.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);lt.
hasRegexChars=e=>YO.test(e);lt.isRegexChar=e=>e.length===1&&lt.hasRegexChars(e);lt.escapeRegex=e=>e.replace(QO,"\\$1");lt.toPosixSlashes=e=>e.replace(KO,"/");lt.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};lt.removeBackslashes=e=>e.replace(
XO,t=>t==="\\"?"":t);lt.escapeLast=(e,t,n)=>{let r=e.lastIndexOf(t,n);return r===-1?e:e[r-1]==="\\"?lt.escapeLast(e,t,r-1):`${e.slice(0,r)}\\${e.slice(r)}`};lt.removePrefix=(e,t={})=>{let n=e;return n.
startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};lt.wrapOutput=(e,t={},n={})=>{let r=n.contains?"":"^",o=n.contains?"":"$",i=`${r}(?:${e})${o}`;return t.negated===!0&&(i=`(?:^(?!${i}).*$)`),i};lt.basename=
(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var gy=L((tM,hy)=>{"use strict";var cy=li(),{CHAR_ASTERISK:Yc,CHAR_AT:eT,CHAR_BACKWARD_SLASH:Qr,CHAR_COMMA:tT,CHAR_DOT:Qc,CHAR_EXCLAMATION_MARK:el,CHAR_FORWARD_SLASH:my,CHAR_LEFT_CURLY_BRACE:tl,CHAR_LEFT_PARENTHESES:fu,
CHAR_LEFT_SQUARE_BRACKET:nT,CHAR_PLUS:rT,CHAR_QUESTION_MARK:ly,CHAR_RIGHT_CURLY_BRACE:oT,CHAR_RIGHT_PARENTHESES:fy,CHAR_RIGHT_SQUARE_BRACKET:iT}=ci(),py=e=>e===my||e===Qr,dy=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},sT=(e,t)=>{let n=t||{},r=e.length-1,o=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,i=[],s=[],u=[],a=e,c=-1,l=0,f=0,d=!1,p=!1,m=!1,y=!1,v=!1,E=!1,T=!1,k=!1,D=!1,S=!1,_=0,A,z,w={value:"",
depth:0,isGlob:!1},h=()=>c>=r,C=()=>a.charCodeAt(c+1),O=()=>(A=z,a.charCodeAt(++c));for(;c<r;){z=O();let M;if(z===Qr){T=w.backslashes=!0,z=O(),z===tl&&(E=!0);continue}if(E===!0||z===tl){for(_++;h()!==
!0&&(z=O());){if(z===Qr){T=w.backslashes=!0,O();continue}if(z===tl){_++;continue}if(E!==!0&&z===Qc&&(z=O())===Qc){if(d=w.isBrace=!0,m=w.isGlob=!0,S=!0,o===!0)continue;break}if(E!==!0&&z===tT){if(d=w.isBrace=
!0,m=w.isGlob=!0,S=!0,o===!0)continue;break}if(z===oT&&(_--,_===0)){E=!1,d=w.isBrace=!0,S=!0;break}}if(o===!0)continue;break}if(z===my){if(i.push(c),s.push(w),w={value:"",depth:0,isGlob:!1},S===!0)continue;
if(A===Qc&&c===l+1){l+=2;continue}f=c+1;continue}if(n.noext!==!0&&(z===rT||z===eT||z===Yc||z===ly||z===el)===!0&&C()===fu){if(m=w.isGlob=!0,y=w.isExtglob=!0,S=!0,z===el&&c===l&&(D=!0),o===!0){let X=0;
for(;h()!==!0&&(z=O());){if(z===Qr){T=w.backslashes=!0,O();continue}if(z===fu){X++;continue}if(z===fy&&--X===0){S=!0;break}}continue}break}if(z===Yc){if(A===Yc&&(v=w.isGlobstar=!0),m=w.isGlob=!0,S=!0,
o===!0)continue;break}if(z===ly){if(m=w.isGlob=!0,S=!0,o===!0)continue;break}if(z===nT){for(;h()!==!0&&(M=O());){if(M===Qr){T=w.backslashes=!0,O();continue}if(M===iT){p=w.isBracket=!0,m=w.isGlob=!0,S=
!0;break}}if(o===!0)continue;break}if(n.nonegate!==!0&&z===el&&c===l){k=w.negated=!0,l++;continue}if(n.noparen!==!0&&z===fu){if(m=w.isGlob=!0,o===!0){let ie=1;for(;h()!==!0&&(z=O());){if(z===Qr){T=w.backslashes=
!0,O();continue}if(z===fu){ie++;continue}if(z===fy&&--ie===0){S=!0;break}}continue}break}if(m===!0){if(S=!0,o===!0)continue;break}}n.noext===!0&&(y=!1,m=!1);let Z=a,x="",b="";l>0&&(x=a.slice(0,l),a=a.
slice(l),f-=l),Z&&m===!0&&f>0?(Z=a.slice(0,f),b=a.slice(f)):m===!0?(Z="",b=a):Z=a,Z&&Z!==""&&Z!=="/"&&Z!==a&&py(Z.charCodeAt(Z.length-1))&&(Z=Z.slice(0,-1)),n.unescape===!0&&(b&&(b=cy.removeBackslashes(
b)),Z&&T===!0&&(Z=cy.removeBackslashes(Z)));let J={prefix:x,input:e,start:l,base:Z,glob:b,isBrace:d,isBracket:p,isGlob:m,isExtglob:y,isGlobstar:v,negated:k,negatedExtglob:D};if(n.tokens===!0&&(J.maxDepth=
0,py(z)||s.push(w),J.tokens=s),n.parts===!0||n.tokens===!0){let M;for(let Te=0;Te<i.length;Te++){let vr=M!==void 0?M+1:l,$o=i[Te],Mn=e.slice(vr,$o);n.tokens&&(Te===0&&l!==0?(s[Te].isPrefix=!0,s[Te].value=
x):s[Te].value=Mn,dy(s[Te]),J.maxDepth+=s[Te].depth),$o>=l&&(u.push(Mn),M=$o)}let ie=M!==void 0?M+1:l,X=e.slice(ie);u.push(X),n.tokens&&M&&M+1<e.length&&(s[s.length-1].value=X,dy(s[s.length-1]),J.maxDepth+=
s[s.length-1].depth),J.slashes=i,J.parts=u}return J};hy.exports=sT});var wy=L((nM,_y)=>{"use strict";var fi=ci(),xt=li(),{MAX_LENGTH:pu,POSIX_REGEX_SOURCE:uT,REGEX_NON_SPECIAL_CHARS:aT,REGEX_SPECIAL_CHARS_BACKREF:cT,REPLACEMENTS:yy}=fi,lT=(e,t)=>{if(typeof t.expandRange==
"function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(o=>xt.escapeRegex(o)).join("..")}return n},eo=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}\
" to match literal characters`,vy=e=>{let t=[],n=0,r=0,o=0,i="",s=!1;for(let u of e){if(s===!0){i+=u,s=!1;continue}if(u==="\\"){i+=u,s=!0;continue}if(u==='"'){o=o===1?0:1,i+=u;continue}if(o===0){if(u===
"[")n++;else if(u==="]"&&n>0)n--;else if(n===0){if(u==="(")r++;else if(u===")"&&r>0)r--;else if(u==="|"&&r===0){t.push(i),i="";continue}}}i+=u}return t.push(i),t},fT=e=>{let t=!1;for(let n of e){if(t===
!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},rl=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(fT(t))
return t.replace(/\\(.)/g,"$1")},pT=e=>{let t=e.map(rl).filter(Boolean);for(let n=0;n<t.length;n++)for(let r=n+1;r<t.length;r++){let o=t[n],i=t[r],s=o[0];if(!(!s||o!==s.repeat(o.length)||i!==s.repeat(
i.length))&&(o===i||o.startsWith(i)||i.startsWith(o)))return!0}return!1},nl=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,r=0,o=0,i=!1;for(let s=1;s<e.length;s++){let u=e[s];if(i===!0){
i=!1;continue}if(u==="\\"){i=!0;continue}if(u==='"'){o=o===1?0:1;continue}if(o!==1){if(u==="["){n++;continue}if(u==="]"&&n>0){n--;continue}if(!(n>0)){if(u==="("){r++;continue}if(u===")"&&(r--,r===0))return t===
!0&&s!==e.length-1?void 0:{type:e[0],body:e.slice(2,s),end:s}}}}},dT=e=>`${e.length===1?xt.escapeRegex(e[0]):`[${e.map(n=>xt.escapeRegex(n)).join("")}]`}*`,mT=e=>{let t=0,n=[];for(;t<e.length;){let r=nl(
e.slice(t),!1);if(!r||r.type!=="*")return;let o=vy(r.body).map(s=>s.trim());if(o.length!==1)return;let i=rl(o[0]);if(!i||i.length!==1)return;n.push(i),t+=r.end+1}if(!(n.length<1))return n},hT=e=>{let t=0,
n=e.trim(),r=nl(n);for(;r;)t++,n=r.body.trim(),r=nl(n);return t},gT=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:fi.DEFAULT_MAX_EXTGLOB_RECURSION,
r=vy(e).map(u=>u.trim());if(r.length>1&&(r.some(u=>u==="")||r.some(u=>/^[*?]+$/.test(u))||pT(r)))return{risky:!0};let o=[],i=!1,s=!0;for(let u of r){let a=mT(u);if(a){i=!0,o.push(...a);continue}let c=rl(
u);if(c&&c.length===1){o.push(c);continue}if(s=!1,hT(u)>n)return{risky:!0}}return i?s?{risky:!0,safeOutput:dT([...new Set(o)])}:{risky:!0}:{risky:!1}},ol=(e,t)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=yy[e]||e;let n={...t},r=typeof n.maxLength=="number"?Math.min(pu,n.maxLength):pu,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);
let i={type:"bos",value:"",output:n.prepend||""},s=[i],u=n.capture?"":"?:",a=fi.globChars(n.windows),c=fi.extglobChars(a),{DOT_LITERAL:l,PLUS_LITERAL:f,SLASH_LITERAL:d,ONE_CHAR:p,DOTS_SLASH:m,NO_DOT:y,
NO_DOT_SLASH:v,NO_DOTS_SLASH:E,QMARK:T,QMARK_NO_DOT:k,STAR:D,START_ANCHOR:S}=a,_=R=>`(${u}(?:(?!${S}${R.dot?m:l}).)*?)`,A=n.dot?"":y,z=n.dot?T:k,w=n.bash===!0?_(n):D;n.capture&&(w=`(${w})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let h={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:s};e=xt.
removePrefix(e,h),o=e.length;let C=[],O=[],Z=[],x=i,b,J=()=>h.index===o-1,M=h.peek=(R=1)=>e[h.index+R],ie=h.advance=()=>e[++h.index]||"",X=()=>e.slice(h.index+1),Te=(R="",he=0)=>{h.consumed+=R,h.index+=
he},vr=R=>{h.output+=R.output!=null?R.output:R.value,Te(R.value)},$o=()=>{let R=1;for(;M()==="!"&&(M(2)!=="("||M(3)==="?");)ie(),h.start++,R++;return R%2===0?!1:(h.negated=!0,h.start++,!0)},Mn=R=>{h[R]++,
Z.push(R)},_n=R=>{h[R]--,Z.pop()},Y=R=>{if(x.type==="globstar"){let he=h.braces>0&&(R.type==="comma"||R.type==="brace"),I=R.extglob===!0||C.length&&(R.type==="pipe"||R.type==="paren");R.type!=="slash"&&
R.type!=="paren"&&!he&&!I&&(h.output=h.output.slice(0,-x.output.length),x.type="star",x.value="*",x.output=w,h.output+=x.output)}if(C.length&&R.type!=="paren"&&(C[C.length-1].inner+=R.value),(R.value||
R.output)&&vr(R),x&&x.type==="text"&&R.type==="text"){x.output=(x.output||x.value)+R.value,x.value+=R.value;return}R.prev=x,s.push(R),x=R},ts=(R,he)=>{let I={...c[he],conditions:1,inner:""};I.prev=x,I.
parens=h.parens,I.output=h.output,I.startIndex=h.index,I.tokensIndex=s.length;let Q=(n.capture?"(":"")+I.open;Mn("parens"),Y({type:R,value:he,output:h.output?"":p}),Y({type:"paren",extglob:!0,value:ie(),
output:Q}),C.push(I)},yS=R=>{let he=e.slice(R.startIndex,h.index+1),I=e.slice(R.startIndex+2,h.index),Q=gT(I,n);if((R.type==="plus"||R.type==="star")&&Q.risky){let fe=Q.safeOutput?(R.output?"":p)+(n.capture?
`(${Q.safeOutput})`:Q.safeOutput):void 0,Bt=s[R.tokensIndex];Bt.type="text",Bt.value=he,Bt.output=fe||xt.escapeRegex(he);for(let Zn=R.tokensIndex+1;Zn<s.length;Zn++)s[Zn].value="",s[Zn].output="",delete s[Zn].
suffix;h.output=R.output+Bt.output,h.backtrack=!0,Y({type:"paren",extglob:!0,value:b,output:""}),_n("parens");return}let pe=R.close+(n.capture?")":""),Re;if(R.type==="negate"){let fe=w;if(R.inner&&R.inner.
length>1&&R.inner.includes("/")&&(fe=_(n)),(fe!==w||J()||/^\)+$/.test(X()))&&(pe=R.close=`)$))${fe}`),R.inner.includes("*")&&(Re=X())&&/^\.[^\\/.]+$/.test(Re)){let Bt=ol(Re,{...t,fastpaths:!1}).output;
pe=R.close=`)${Bt})${fe})`}R.prev.type==="bos"&&(h.negatedExtglob=!0)}Y({type:"paren",extglob:!0,value:b,output:pe}),_n("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let R=!1,he=e.replace(
cT,(I,Q,pe,Re,fe,Bt)=>Re==="\\"?(R=!0,I):Re==="?"?Q?Q+Re+(fe?T.repeat(fe.length):""):Bt===0?z+(fe?T.repeat(fe.length):""):T.repeat(pe.length):Re==="."?l.repeat(pe.length):Re==="*"?Q?Q+Re+(fe?w:""):w:Q?
I:`\\${I}`);return R===!0&&(n.unescape===!0?he=he.replace(/\\/g,""):he=he.replace(/\\+/g,I=>I.length%2===0?"\\\\":I?"\\":"")),he===e&&n.contains===!0?(h.output=e,h):(h.output=xt.wrapOutput(he,h,t),h)}
for(;!J();){if(b=ie(),b==="\0")continue;if(b==="\\"){let I=M();if(I==="/"&&n.bash!==!0||I==="."||I===";")continue;if(!I){b+="\\",Y({type:"text",value:b});continue}let Q=/^\\+/.exec(X()),pe=0;if(Q&&Q[0].
length>2&&(pe=Q[0].length,h.index+=pe,pe%2!==0&&(b+="\\")),n.unescape===!0?b=ie():b+=ie(),h.brackets===0){Y({type:"text",value:b});continue}}if(h.brackets>0&&(b!=="]"||x.value==="["||x.value==="[^")){
if(n.posix!==!1&&b===":"){let I=x.value.slice(1);if(I.includes("[")&&(x.posix=!0,I.includes(":"))){let Q=x.value.lastIndexOf("["),pe=x.value.slice(0,Q),Re=x.value.slice(Q+2),fe=uT[Re];if(fe){x.value=pe+
fe,h.backtrack=!0,ie(),!i.output&&s.indexOf(x)===1&&(i.output=p);continue}}}(b==="["&&M()!==":"||b==="-"&&M()==="]")&&(b=`\\${b}`),b==="]"&&(x.value==="["||x.value==="[^")&&(b=`\\${b}`),n.posix===!0&&
b==="!"&&x.value==="["&&(b="^"),x.value+=b,vr({value:b});continue}if(h.quotes===1&&b!=='"'){b=xt.escapeRegex(b),x.value+=b,vr({value:b});continue}if(b==='"'){h.quotes=h.quotes===1?0:1,n.keepQuotes===!0&&
Y({type:"text",value:b});continue}if(b==="("){Mn("parens"),Y({type:"paren",value:b});continue}if(b===")"){if(h.parens===0&&n.strictBrackets===!0)throw new SyntaxError(eo("opening","("));let I=C[C.length-
1];if(I&&h.parens===I.parens+1){yS(C.pop());continue}Y({type:"paren",value:b,output:h.parens?")":"\\)"}),_n("parens");continue}if(b==="["){if(n.nobracket===!0||!X().includes("]")){if(n.nobracket!==!0&&
n.strictBrackets===!0)throw new SyntaxError(eo("closing","]"));b=`\\${b}`}else Mn("brackets");Y({type:"bracket",value:b});continue}if(b==="]"){if(n.nobracket===!0||x&&x.type==="bracket"&&x.value.length===
1){Y({type:"text",value:b,output:`\\${b}`});continue}if(h.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(eo("opening","["));Y({type:"text",value:b,output:`\\${b}`});continue}_n("brackets");
let I=x.value.slice(1);if(x.posix!==!0&&I[0]==="^"&&!I.includes("/")&&(b=`/${b}`),x.value+=b,vr({value:b}),n.literalBrackets===!1||xt.hasRegexChars(I))continue;let Q=xt.escapeRegex(x.value);if(h.output=
h.output.slice(0,-x.value.length),n.literalBrackets===!0){h.output+=Q,x.value=Q;continue}x.value=`(${u}${Q}|${x.value})`,h.output+=x.value;continue}if(b==="{"&&n.nobrace!==!0){Mn("braces");let I={type:"\
brace",value:b,output:"(",outputIndex:h.output.length,tokensIndex:h.tokens.length};O.push(I),Y(I);continue}if(b==="}"){let I=O[O.length-1];if(n.nobrace===!0||!I){Y({type:"text",value:b,output:b});continue}
let Q=")";if(I.dots===!0){let pe=s.slice(),Re=[];for(let fe=pe.length-1;fe>=0&&(s.pop(),pe[fe].type!=="brace");fe--)pe[fe].type!=="dots"&&Re.unshift(pe[fe].value);Q=lT(Re,n),h.backtrack=!0}if(I.comma!==
!0&&I.dots!==!0){let pe=h.output.slice(0,I.outputIndex),Re=h.tokens.slice(I.tokensIndex);I.value=I.output="\\{",b=Q="\\}",h.output=pe;for(let fe of Re)h.output+=fe.output||fe.value}Y({type:"brace",value:b,
output:Q}),_n("braces"),O.pop();continue}if(b==="|"){C.length>0&&C[C.length-1].conditions++,Y({type:"text",value:b});continue}if(b===","){let I=b,Q=O[O.length-1];Q&&Z[Z.length-1]==="braces"&&(Q.comma=
!0,I="|"),Y({type:"comma",value:b,output:I});continue}if(b==="/"){if(x.type==="dot"&&h.index===h.start+1){h.start=h.index+1,h.consumed="",h.output="",s.pop(),x=i;continue}Y({type:"slash",value:b,output:d});
continue}if(b==="."){if(h.braces>0&&x.type==="dot"){x.value==="."&&(x.output=l);let I=O[O.length-1];x.type="dots",x.output+=b,x.value+=b,I.dots=!0;continue}if(h.braces+h.parens===0&&x.type!=="bos"&&x.
type!=="slash"){Y({type:"text",value:b,output:l});continue}Y({type:"dot",value:b,output:l});continue}if(b==="?"){if(!(x&&x.value==="(")&&n.noextglob!==!0&&M()==="("&&M(2)!=="?"){ts("qmark",b);continue}
if(x&&x.type==="paren"){let Q=M(),pe=b;(x.value==="("&&!/[!=<:]/.test(Q)||Q==="<"&&!/<([!=]|\w+>)/.test(X()))&&(pe=`\\${b}`),Y({type:"text",value:b,output:pe});continue}if(n.dot!==!0&&(x.type==="slash"||
x.type==="bos")){Y({type:"qmark",value:b,output:k});continue}Y({type:"qmark",value:b,output:T});continue}if(b==="!"){if(n.noextglob!==!0&&M()==="("&&(M(2)!=="?"||!/[!=<:]/.test(M(3)))){ts("negate",b);
continue}if(n.nonegate!==!0&&h.index===0){$o();continue}}if(b==="+"){if(n.noextglob!==!0&&M()==="("&&M(2)!=="?"){ts("plus",b);continue}if(x&&x.value==="("||n.regex===!1){Y({type:"plus",value:b,output:f});
continue}if(x&&(x.type==="bracket"||x.type==="paren"||x.type==="brace")||h.parens>0){Y({type:"plus",value:b});continue}Y({type:"plus",value:f});continue}if(b==="@"){if(n.noextglob!==!0&&M()==="("&&M(2)!==
"?"){Y({type:"at",extglob:!0,value:b,output:""});continue}Y({type:"text",value:b});continue}if(b!=="*"){(b==="$"||b==="^")&&(b=`\\${b}`);let I=aT.exec(X());I&&(b+=I[0],h.index+=I[0].length),Y({type:"t\
ext",value:b});continue}if(x&&(x.type==="globstar"||x.star===!0)){x.type="star",x.star=!0,x.value+=b,x.output=w,h.backtrack=!0,h.globstar=!0,Te(b);continue}let R=X();if(n.noextglob!==!0&&/^\([^?]/.test(
R)){ts("star",b);continue}if(x.type==="star"){if(n.noglobstar===!0){Te(b);continue}let I=x.prev,Q=I.prev,pe=I.type==="slash"||I.type==="bos",Re=Q&&(Q.type==="star"||Q.type==="globstar");if(n.bash===!0&&
(!pe||R[0]&&R[0]!=="/")){Y({type:"star",value:b,output:""});continue}let fe=h.braces>0&&(I.type==="comma"||I.type==="brace"),Bt=C.length&&(I.type==="pipe"||I.type==="paren");if(!pe&&I.type!=="paren"&&
!fe&&!Bt){Y({type:"star",value:b,output:""});continue}for(;R.slice(0,3)==="/**";){let _r=e[h.index+4];if(_r&&_r!=="/")break;R=R.slice(3),Te("/**",3)}let Zn=J()||h.parens>0&&R===")".repeat(h.parens)&&!C.
some(_r=>_r.type==="negate");if(I.type==="bos"&&J()){x.type="globstar",x.value+=b,x.output=_(n),h.output=x.output,h.globstar=!0,Te(b);continue}if(I.type==="slash"&&I.prev.type!=="bos"&&!Re&&Zn){h.output=
h.output.slice(0,-(I.output+x.output).length),I.output=`(?:${I.output}`,x.type="globstar",x.output=_(n)+(n.strictSlashes?")":"|$)"),x.value+=b,h.globstar=!0,h.output+=I.output+x.output,Te(b);continue}
if(I.type==="slash"&&I.prev.type!=="bos"&&R[0]==="/"){let _r=R[1]!==void 0?"|$":"";h.output=h.output.slice(0,-(I.output+x.output).length),I.output=`(?:${I.output}`,x.type="globstar",x.output=`${_(n)}${d}\
|${d}${_r})`,x.value+=b,h.output+=I.output+x.output,h.globstar=!0,Te(b+ie()),Y({type:"slash",value:"/",output:""});continue}if(I.type==="bos"&&R[0]==="/"){x.type="globstar",x.value+=b,x.output=`(?:^|${d}\
|${_(n)}${d})`,h.output=x.output,h.globstar=!0,Te(b+ie()),Y({type:"slash",value:"/",output:""});continue}h.output=h.output.slice(0,-x.output.length),x.type="globstar",x.output=_(n),x.value+=b,h.output+=
x.output,h.globstar=!0,Te(b);continue}let he={type:"star",value:b,output:w};if(n.bash===!0){he.output=".*?",(x.type==="bos"||x.type==="slash")&&(he.output=A+he.output),Y(he);continue}if(x&&(x.type==="\
bracket"||x.type==="paren")&&n.regex===!0){he.output=b,Y(he);continue}(h.index===h.start||x.type==="slash"||x.type==="dot")&&(x.type==="dot"?(h.output+=v,x.output+=v):n.dot===!0?(h.output+=E,x.output+=
E):(h.output+=A,x.output+=A),M()!=="*"&&(h.output+=p,x.output+=p)),Y(he)}for(;h.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(eo("closing","]"));h.output=xt.escapeLast(h.output,"["),_n("\
brackets")}for(;h.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(eo("closing",")"));h.output=xt.escapeLast(h.output,"("),_n("parens")}for(;h.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(
eo("closing","}"));h.output=xt.escapeLast(h.output,"{"),_n("braces")}if(n.strictSlashes!==!0&&(x.type==="star"||x.type==="bracket")&&Y({type:"maybe_slash",value:"",output:`${d}?`}),h.backtrack===!0){h.
output="";for(let R of h.tokens)h.output+=R.output!=null?R.output:R.value,R.suffix&&(h.output+=R.suffix)}return h};ol.fastpaths=(e,t)=>{let n={...t},r=typeof n.maxLength=="number"?Math.min(pu,n.maxLength):
pu,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);e=yy[e]||e;let{DOT_LITERAL:i,SLASH_LITERAL:s,ONE_CHAR:u,DOTS_SLASH:a,NO_DOT:c,NO_DOTS:l,NO_DOTS_SLASH:f,
STAR:d,START_ANCHOR:p}=fi.globChars(n.windows),m=n.dot?l:c,y=n.dot?f:c,v=n.capture?"":"?:",E={negated:!1,prefix:""},T=n.bash===!0?".*?":d;n.capture&&(T=`(${T})`);let k=A=>A.noglobstar===!0?T:`(${v}(?:\
(?!${p}${A.dot?a:i}).)*?)`,D=A=>{switch(A){case"*":return`${m}${u}${T}`;case".*":return`${i}${u}${T}`;case"*.*":return`${m}${T}${i}${u}${T}`;case"*/*":return`${m}${T}${s}${u}${y}${T}`;case"**":return m+
k(n);case"**/*":return`(?:${m}${k(n)}${s})?${y}${u}${T}`;case"**/*.*":return`(?:${m}${k(n)}${s})?${y}${T}${i}${u}${T}`;case"**/.*":return`(?:${m}${k(n)}${s})?${i}${u}${T}`;default:{let z=/^(.*?)\.(\w+)$/.
exec(A);if(!z)return;let w=D(z[1]);return w?w+i+z[2]:void 0}}},S=xt.removePrefix(e,E),_=D(S);return _&&n.strictSlashes!==!0&&(_+=`${s}?`),_};_y.exports=ol});var ky=L((rM,by)=>{"use strict";var yT=gy(),il=wy(),xy=li(),vT=ci(),_T=e=>e&&typeof e=="object"&&!Array.isArray(e),Ee=(e,t,n=!1)=>{if(Array.isArray(e)){let l=e.map(d=>Ee(d,t,n));return d=>{for(let p of l){
let m=p(d);if(m)return m}return!1}}let r=_T(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let o=t||{},i=o.windows,s=r?Ee.compileRe(
e,t):Ee.makeRe(e,t,!1,!0),u=s.state;delete s.state;let a=()=>!1;if(o.ignore){let l={...t,ignore:null,onMatch:null,onResult:null};a=Ee(o.ignore,l,n)}let c=(l,f=!1)=>{let{isMatch:d,match:p,output:m}=Ee.
test(l,s,t,{glob:e,posix:i}),y={glob:e,state:u,regex:s,posix:i,input:l,output:m,match:p,isMatch:d};return typeof o.onResult=="function"&&o.onResult(y),d===!1?(y.isMatch=!1,f?y:!1):a(l)?(typeof o.onIgnore==
"function"&&o.onIgnore(y),y.isMatch=!1,f?y:!1):(typeof o.onMatch=="function"&&o.onMatch(y),f?y:!0)};return n&&(c.state=u),c};Ee.test=(e,t,n,{glob:r,posix:o}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let i=n||{},s=i.format||(o?xy.toPosixSlashes:null),u=e===r,a=u&&s?s(e):e;return u===!1&&(a=s?s(e):e,u=a===r),(u===!1||i.capture===
!0)&&(i.matchBase===!0||i.basename===!0?u=Ee.matchBase(e,t,n,o):u=t.exec(a)),{isMatch:!!u,match:u,output:a}};Ee.matchBase=(e,t,n,r=n&&n.windows)=>(t instanceof RegExp?t:Ee.makeRe(t,n)).test(xy.basename(
e,{windows:r}));Ee.isMatch=(e,t,n)=>Ee(t,n)(e);Ee.parse=(e,t)=>Array.isArray(e)?e.map(n=>Ee.parse(n,t)):il(e,{...t,fastpaths:!1});Ee.scan=(e,t)=>yT(e,t);Ee.compileRe=(e,t,n=!1,r=!1)=>{if(n===!0)return e.
output;let o=t||{},i=o.contains?"":"^",s=o.contains?"":"$",u=`${i}(?:${e.output})${s}`;e&&e.negated===!0&&(u=`^(?!${u}).*$`);let a=Ee.toRegex(u,t);return r===!0&&(a.state=e),a};Ee.makeRe=(e,t={},n=!1,r=!1)=>{
if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let o={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(o.output=il.fastpaths(e,t)),o.output||(o=
il(e,t)),Ee.compileRe(o,t,n,r)};Ee.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};Ee.constants=vT;by.exports=Ee});var Ey=L((oM,Ay)=>{"use strict";var Sy=ky(),wT=li();function $y(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:wT.isWindows()}),Sy(e,t,n)}Object.assign($y,Sy);Ay.exports=
$y});function al(e,{onLine:t,onOversized:n}){let r=[],o=0,i;function s(a){if(r.push(a),o+=a.length,o<=e)return;let c=Buffer.concat(r);i??=c.toString("latin1",0,200),r=[Buffer.from(c.subarray(-200))]}function u(){
let[a]=r,c=a&&r.length===1?a:Buffer.concat(r),l=i;r=[],o=0,i=void 0,l===void 0?t(c):n(IT(OT.exec(l)??TT.exec(c.toString("latin1"))))}return a=>{let c=0;for(let l=a.indexOf(10);l>=0;l=a.indexOf(10,c))s(
a.subarray(c,l)),u(),c=l+1;c<a.length&&s(a.subarray(c))}}function yu(e){process.stderr.writableLength<1048576&&process.stderr.write(e)}function IT(e){let t=e?.[1];return t===void 0?null:t.startsWith('\
"')?t.slice(1,-1):Number(t)}var Ly,Dy,OT,TT,cl=U(()=>{"use strict";Ly=String.raw`"id"\s*:\s*(-?\d{1,15}|"[\w .:/-]*")\s*`,Dy=String.raw`"\w+"\s*:\s*"[^"\\]*"\s*`,OT=new RegExp(String.raw`^\s*\{\s*(?:${Dy},\s*)*${Ly},`),
TT=new RegExp(String.raw`,\s*${Ly}(?:,\s*${Dy})*\}\s*$`)});var Zy=L(ll=>{"use strict";var jy=/; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g,RT=/^[\u000b\u0020-\u007e\u0080-\u00ff]+$/,
Fy=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/,PT=/\\([\u000b\u0020-\u00ff])/g,CT=/([\\"])/g,My=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;ll.format=NT;ll.parse=LT;function NT(e){if(!e||typeof e!=
"object")throw new TypeError("argument obj is required");var t=e.parameters,n=e.type;if(!n||!My.test(n))throw new TypeError("invalid type");var r=n;if(t&&typeof t=="object")for(var o,i=Object.keys(t).
sort(),s=0;s<i.length;s++){if(o=i[s],!Fy.test(o))throw new TypeError("invalid parameter name");r+="; "+o+"="+jT(t[o])}return r}function LT(e){if(!e)throw new TypeError("argument string is required");var t=typeof e==
"object"?DT(e):e;if(typeof t!="string")throw new TypeError("argument string is required to be a string");var n=t.indexOf(";"),r=n!==-1?t.slice(0,n).trim():t.trim();if(!My.test(r))throw new TypeError("\
invalid media type");var o=new FT(r.toLowerCase());if(n!==-1){var i,s,u;for(jy.lastIndex=n;s=jy.exec(t);){if(s.index!==n)throw new TypeError("invalid parameter format");n+=s[0].length,i=s[1].toLowerCase(),
u=s[2],u.charCodeAt(0)===34&&(u=u.slice(1,-1),u.indexOf("\\")!==-1&&(u=u.replace(PT,"$1"))),o.parameters[i]=u}if(n!==t.length)throw new TypeError("invalid parameter format")}return o}function DT(e){var t;
if(typeof e.getHeader=="function"?t=e.getHeader("content-type"):typeof e.headers=="object"&&(t=e.headers&&e.headers["content-type"]),typeof t!="string")throw new TypeError("content-type header is miss\
ing from object");return t}function jT(e){var t=String(e);if(Fy.test(t))return t;if(t.length>0&&!RT.test(t))throw new TypeError("invalid parameter value");return'"'+t.replace(CT,"\\$1")+'"'}function FT(e){
this.parameters=Object.create(null),this.type=e}});function By(e){if(e)try{return Uy.default.parse(e).type}catch{let t=(e.split(";",1)[0]??"").trim().toLowerCase();return t===""||e.slice(t.length).includes(",")?void 0:t}}var Uy,qy=U(()=>{Uy=Qt(Zy(),1)});function vu(e){return e?e instanceof Headers?Object.fromEntries(e.entries()):Array.isArray(e)?Object.fromEntries(e):{...e}:{}}function Vy(e=fetch,t){return t?async(n,r)=>{let o={...t,...r,headers:r?.headers?
{...vu(t.headers),...vu(r.headers)}:t.headers};return e(n,o)}:e}function UT(e,t){return e.protocol===t.protocol&&e.hostname===t.hostname&&e.port===t.port?!0:e.hostname===t.hostname&&e.protocol==="http\
:"&&e.port===""&&t.protocol==="https:"&&t.port===""}function Hy(e,t){let n=ZT.includes(e.status)?e.headers.get("location"):null;try{return n?new URL(n,t):void 0}catch{return}}function _u(e,t,n,r,o=0){
let i=Hy(r,t),s=r.status===307||r.status===308||(n?.method??"GET").toUpperCase()==="GET";if(!i||o===MT||!s)return;let u=new URL(t);if(!((i.username||i.password)&&(i.username!==u.username||i.password!==
u.password)||!UT(u,i)))return Promise.resolve(r.body?.cancel()).then(()=>e(i,{...n,redirect:"manual"})).then(c=>_u(e,i,n,c,o+1)??c)}function fl(e){let t=(n,r)=>(e??fetch)(n,r);return Gy.add(t),t}function ir(e=fetch){
return Gy.has(e)?e:(t,n)=>n?.redirect==="error"||n?.redirect==="manual"?e(t,n):Promise.resolve(e(t,{...n,redirect:"manual"})).then(r=>_u(e,t,n,r)??r)}function wu(e,t){if(e.type==="opaqueredirect")return"\
Redirect not followed: this runtime does not expose the redirect target";let n=e.url||t,r=Hy(e,n);if(r)return r.username=r.password=r.search=r.hash="",r.protocol==="http:"&&new URL(n).protocol==="http\
s:"?(r.protocol="https:",`Redirect to plain http not followed; try ${r.href} instead`):`Redirect to ${r.href} not followed`}var MT,ZT,Gy,pl=U(()=>{MT=5,ZT=[301,302,303,307,308];Gy=new WeakSet});var V={};wr(V,{BIGINT_FORMAT_RANGES:()=>Su,CONSTANT_CATCH:()=>iv,Class:()=>hl,NUMBER_FORMAT_RANGES:()=>hi,aborted:()=>Ft,allowsEval:()=>wl,assert:()=>GT,assertEqual:()=>BT,assertIs:()=>VT,assertNever:()=>HT,
assertNotEqual:()=>qT,assignProp:()=>bt,attachSchema:()=>gi,base64ToUint8Array:()=>rv,base64urlToUint8Array:()=>pI,cached:()=>oo,captureStackTrace:()=>bu,cleanEnum:()=>fI,cleanRegex:()=>mi,clone:()=>tt,
cloneDef:()=>KT,codePointLength:()=>yi,constantCatch:()=>sv,createTransparentProxy:()=>nI,defineLazy:()=>Ky,defineLazyInternal:()=>re,derived:()=>gI,esc:()=>vl,escapeRegex:()=>pn,explicitlyAborted:()=>kl,
extend:()=>iI,finalizeIssue:()=>Mt,floatSafeRemainder:()=>yl,getElementAtPath:()=>XT,getEnumValues:()=>no,getLengthableOrigin:()=>vi,getParsedType:()=>tI,getSizableOrigin:()=>nv,hexToUint8Array:()=>mI,
hide:()=>Eu,installLazyProp:()=>wI,isObject:()=>ur,isPlainObject:()=>Rn,issue:()=>so,joinValues:()=>xu,jsonStringifyReplacer:()=>ro,members:()=>$l,merge:()=>uI,mergeDefs:()=>fn,normalizeParams:()=>F,nullish:()=>gl,
numKeys:()=>eI,objectClone:()=>WT,omit:()=>oI,optionalKeys:()=>bl,own:()=>In,parsedType:()=>Sl,partial:()=>aI,pick:()=>rI,prefixIssues:()=>dn,primitiveTypes:()=>ev,promiseAllObject:()=>YT,propertyKeyTypes:()=>xl,
randomString:()=>QT,rawShape:()=>io,required:()=>cI,safeExtend:()=>sI,shallowClone:()=>Qy,sizeCaps:()=>Au,slugify:()=>_l,stringifyPrimitive:()=>ku,toZod:()=>Jy,uint8ArrayToBase64:()=>ov,uint8ArrayToBase64url:()=>dI,
uint8ArrayToHex:()=>hI,unwrapMessage:()=>to});function BT(e){return e}function qT(e){return e}function Jy(){return e=>e}function VT(e){}function HT(e){throw new Error("Unexpected value in exhaustive c\
heck")}function GT(e){}function no(e){let t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,o])=>t.indexOf(+r)===-1).map(([r,o])=>o)}function xu(e,t="|"){return e.map(
n=>ku(n)).join(t)}function ro(e,t){return typeof t=="bigint"?t.toString():t}function oo(e){return new ml(e)}function gl(e){return e==null}function mi(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.
length-1:e.length;return e.slice(t,n)}function yl(e,t){let n=e/t,r=Math.round(n),o=4*Number.EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<o?0:n-r}function Ky(e,t,n){let r;Object.defineProperty(
e,t,{get(){if(r!==Wy)return r===void 0&&(r=Wy,r=n()),r},set(o){Object.defineProperty(e,t,{value:o})},configurable:!0})}function WT(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(
e))}function bt(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function io(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function ln(e){
return io(e._zod.def)??e._zod.def.shape}function Xy(e,t,n){Object.defineProperty(e,t,{get(){let r=n();return bt(this,t,r),r},enumerable:!0,configurable:!0})}function Yy(e,t,n){t in e?bt(e,t,n):e[t]=n}
function sr(e,t,n,r){let o=ln(t);for(let i of n){let s=Object.getOwnPropertyDescriptor(o,i);s.enumerable&&(s.get?Xy(e,i,()=>{let u=t._zod.def.shape[i];return r?r(u,i):u}):Yy(e,i,r?r(s.value,i):s.value))}}
function JT(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?Xy(e,n,()=>t[n]):Yy(e,n,r.value))}}function fn(...e){let t={};for(let n of e){let r=Object.
getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.defineProperties({},t)}function KT(e){return fn(e._zod.def)}function XT(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function YT(e){let t=Object.
keys(e),n=t.map(r=>e[r]);return Promise.all(n).then(r=>{let o={};for(let i=0;i<t.length;i++)o[t[i]]=r[i];return o})}function QT(e=10){let t="abcdefghijklmnopqrstuvwxyz",n="";for(let r=0;r<e;r++)n+=t[Math.
floor(Math.random()*t.length)];return n}function vl(e){return JSON.stringify(e)}function _l(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}function ur(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}function Rn(e){if(ur(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let n=t.prototype;return!(ur(n)===!1||Object.
prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function Qy(e){return Rn(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function eI(e){let t=0;for(let n in e)
Object.prototype.hasOwnProperty.call(e,n)&&t++;return t}function pn(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function tt(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r.
_zod.parent=e),r}function F(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` \
params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function nI(e){let t;return new Proxy({},{get(n,r,o){return t??(t=e()),Reflect.get(t,r,o)},set(n,r,o,i){
return t??(t=e()),Reflect.set(t,r,o,i)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.ownKeys(t)},
getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,o){return t??(t=e()),Reflect.defineProperty(t,r,o)}})}function ku(e){return typeof e=="bigint"?
e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function bl(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}function rI(e,t){let n=e._zod.def,r=n.checks;
if(r&&r.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let i={};return sr(i,e,$u(e,t)),tt(e,fn(n,{shape:i,checks:[]}))}function $u(e,t){let n=ln(e),r=[];for(let o of Reflect.
ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&r.push(o)}return r}function oI(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>
0)throw new Error(".omit() cannot be used on object schemas containing refinements");let i=new Set($u(e,t)),s={};return sr(s,e,Reflect.ownKeys(ln(e)).filter(u=>!i.has(u))),tt(e,fn(n,{shape:s,checks:[]}))}
function iI(e,t){if(!Rn(t))throw new Error("Invalid input to extend: expected a plain object");let n=e._zod.def.checks;if(n&&n.length>0){let o=ln(e);for(let i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(
o,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return tt(e,fn(e._zod.def,{shape:tv(e,t)}))}function tv(e,t){let n={};return sr(
n,e,Reflect.ownKeys(ln(e))),JT(n,t),n}function sI(e,t){if(!Rn(t))throw new Error("Invalid input to safeExtend: expected a plain object");return tt(e,fn(e._zod.def,{shape:tv(e,t)}))}function uI(e,t){if(!t?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");let n={};sr(n,e,Reflect.ownKeys(ln(e))),sr(n,t,Reflect.ownKeys(ln(t)));let r=fn(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},
checks:t._zod.def.checks??[]});return tt(e,r)}function aI(e,t,n,r="partial"){let i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${r}() cannot be used on object schemas containing refinements`);
let u=n?new Set($u(t,n)):void 0,a={};return sr(a,t,Reflect.ownKeys(ln(t)),e&&((c,l)=>u&&!u.has(l)?c:new e({type:"optional",innerType:c}))),tt(t,fn(t._zod.def,{shape:a,checks:[]}))}function cI(e,t,n){let r=n?
new Set($u(t,n)):void 0,o={};return sr(o,t,Reflect.ownKeys(ln(t)),(i,s)=>r&&!r.has(s)?i:new e({type:"nonoptional",innerType:i})),tt(t,fn(t._zod.def,{shape:o}))}function Ft(e,t=0){if(e.aborted===!0)return!0;
for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function kl(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;
return!1}function dn(e,t){return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function to(e){return typeof e=="string"?e:e?.message}function Au(e){let t=[];for(let n of e??[]){let r=n.
_zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;let o=r.maximum??r.length??r.size;o>=0&&t.push([o,n])}return t}function gi(e,t,n){var r;for(let o=t;o<e.length;o++)(r=e[o]).schema??(r.schema=
n)}function Mt(e,t,n){var r;let o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,
s=e.message?e.message:to(e.inst?._zod.def?.error?.(e))??to(i?.(e))??to(t?.error?.(e))??to(n.customError?.(e))??to(n.localeError?.(e))??"Invalid input",u={};for(let a of Object.keys(e))a==="inst"||a===
"schema"||a==="continue"||a==="input"||a==="__proto__"||(u[a]=e[a]);return u.path??(u.path=[]),u.message=s,t?.reportInput&&(u.input=e.input),u}function nv(e){return e instanceof Set?"set":e instanceof
Map?"map":e instanceof File?"file":"unknown"}function yi(e){let t=e.length;if(!lI.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)===55296&&(e.charCodeAt(r+1)&64512)===56320&&(n--,
r++);return n}function vi(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function Sl(e){let t=typeof e;switch(t){case"number":return Number.isNaN(e)?"nan":"number";case"objec\
t":{if(e===null)return"null";if(Array.isArray(e))return"array";let n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.name}}return t}function so(...e){
let[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function fI(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.parseInt(t,10))).map(t=>t[1])}function rv(e){
let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function ov(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function pI(e){
let t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%4)%4);return rv(t+n)}function dI(e){return ov(e).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function mI(e){let t=e.replace(
/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(r,r+2),16);return n}function hI(e){
return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}function $l(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):yI(
e,n,r.value)}}function In(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function Eu(e,t,n){return In(e,t,n,!1)}function gI(e,t){for(let n in e){let r=e[n];
Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return In(this,n,r(this))},set(o){In(this,n,o)}})}return t}function yI(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==
null?n:In(this,t,n.bind(this))},set(r){In(this,t,r)}})}function vI(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}function re(e,t,n){let r=Object.getPrototypeOf(e._zod);if(t in r&&dl!==e._zod){
dl=void 0;return}dl=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,_I);let o=Tn;Tn=!1;try{let i=n(this);return Tn?delete this[t]:Object.defineProperty(this,t,{configurable:!0,
writable:!0,value:i}),Tn=Tn||o,i}catch(i){throw delete this[t],Tn=Tn||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function wI(e,t,n,r){let o=vI(e,t);o&&Object.defineProperty(
o,t,{configurable:!0,get(){let i={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,i),i.value=n(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(
this,t,{configurable:!0,writable:!0,enumerable:r,value:i})}})}function sv(e){let t=()=>e;return t[iv]=!0,t}var ml,Wy,bu,wl,tI,xl,ev,hi,Su,lI,hl,dl,Tn,_I,iv,ft=U(()=>{ar();ml=class{constructor(t){this.
_getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};Wy=Symbol("evaluating");bu="captureStackTrace"in Error?Error.captureStackTrace:
(...e)=>{};wl=oo(()=>{if(pt.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{return!1}});tI=e=>{let t=typeof e;switch(t){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"\
symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"m\
ap":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},xl=new Set(
["string","number","symbol"]),ev=new Set(["string","number","bigint","boolean","symbol","undefined"]);hi={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[
0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Su={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(
0),BigInt("18446744073709551615")]};lI=/[\uD800-\uDBFF]/;hl=class{constructor(...t){}};Tn=!1,_I={configurable:!0,get(){Tn=!0}};iv="~constantCatch"});function xI(e){let t=av;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return av=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function $(e,t,n,r){
let o={};function i(d){this.def=d,this.constr=f,this.traits=new Set}i.prototype=o;let s=n,u=s&&new WeakSet;function a(d,p){if(d._zod){if(d._zod.traits.has(e))return}else{Al.value=new i(p);try{Object.defineProperty(
d,"_zod",Al)}finally{Al.value=void 0}}if(d._zod.traits.add(e),t(d,p),u){let y=Object.getPrototypeOf(d),v=d._zod.constr.prototype,E=y;for(;E&&E!==v;)E=Object.getPrototypeOf(E);let T=E??y;u.has(T)||(u.add(
T),$l(T,s))}let m=f.prototype;for(let y in m)Object.prototype.hasOwnProperty.call(m,y)&&(y in d||(d[y]=m[y].bind(d)))}let c=r?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});
function f(d){let p=r?.Parent?xI(l):this;a(p,d);let m=p._zod.deferred;if(m){for(let v of m)v();p._zod.deferred=void 0}let y=globalThis.__zod_globalConfig?.postProcessor;return y&&y(p),p}return Object.
defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,{value:d=>r?.Parent&&d instanceof r.Parent?!0:d?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}function dt(e){
return e&&Object.assign(pt,e),pt}var uv,El,Al,av,Zt,uo,pt,ar=U(()=>{ft();El=Object.freeze({status:"aborted"}),Al={value:void 0,enumerable:!1},av="captureStackTrace"in Error?Error:null;Zt=class extends Error{constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},uo=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="Z\
odEncodeError"}};(uv=globalThis).__zod_globalConfig??(uv.__zod_globalConfig={});pt=globalThis.__zod_globalConfig});function bI(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,ro,2)),e.message}function kI(e){this._zod.message=e}function $I(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||
(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Tl(e,t=n=>n.message){let n={},r=[];for(let o of e.issues)o.path.length>0?$I(n,
o.path[0],()=>[]).push(t(o)):r.push(t(o));return{formErrors:r,fieldErrors:n}}function Il(e,t=n=>n.message){let n={_errors:[]},r=(o,i=[])=>{for(let s of o.issues)if(s.code==="invalid_union"&&s.errors.length)
s.errors.map(u=>r({issues:u},[...i,...s.path]));else if(s.code==="invalid_key")r({issues:s.issues},[...i,...s.path]);else if(s.code==="invalid_element")r({issues:s.issues},[...i,...s.path]);else{let u=[
...i,...s.path];if(u.length===0)n._errors.push(t(s));else{let a=n,c=0;for(;c<u.length;){let l=u[c],f=c===u.length-1;if(l==="_errors"){f&&a._errors.push(t(s)),c++;continue}Object.prototype.hasOwnProperty.
call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let d=a[l];f&&d._errors.push(t(s)),a=d,c++}}}};return r(e),n}var SI,Ol,cv,lv,fv,RM,pv=U(()=>{ar();ft();
SI={get:bI,set:kI,enumerable:!0,configurable:!0},Ol={value:void 0,enumerable:!1},cv=new WeakSet([Object.prototype,Error.prototype]),lv=(e,t)=>{e.name="$ZodError",Ol.value=t,Object.defineProperty(e,"is\
sues",Ol),Ol.value=void 0,Object.defineProperty(e,"message",SI);let n=Object.getPrototypeOf(e);cv.has(n)||(cv.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let r=()=>this.
message;return Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},fv=$("$ZodError",
lv),RM=$("$ZodError",lv,void 0,{Parent:Error})});function zu(e,t){return{callee:t?.callee??e,Err:t?.Err}}function dv(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(o=>Mt(o,n,dt()))),t=void 0,n=void 0),r},set error(o){r=o,t=void 0,
n=void 0}}}function zI(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun,i;if(o?(r[EI]=!0,i=o({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof
Promise)throw new Zt;return i.issues.length===0}var Ou,Tu,Iu,Ru,AI,EI,Rl,Pl,mv,hv,gv,yv,vv,_v,wv,xv,bv=U(()=>{ar();ft();Ou=e=>{let t=(n,r,o,i)=>{let s=o?{...o,async:!1}:{async:!1},u=n._zod.run({value:r,
issues:[]},s);if(u instanceof Promise)throw new Zt;if(u.issues.length){let a=new(i?.Err??e)(u.issues.map(c=>Mt(c,s,dt())));throw bu(a,i?.callee??t),a}return u.value};return t},Tu=e=>{let t=async(n,r,o,i)=>{
let s=o?{...o,async:!0}:{async:!0},u=n._zod.run({value:r,issues:[]},s);if(u instanceof Promise&&(u=await u),u.issues.length){let a=new(i?.Err??e)(u.issues.map(c=>Mt(c,s,dt())));throw bu(a,i?.callee??t),
a}return u.value};return t},Iu=e=>(t,n,r)=>{let o=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},o);if(i instanceof Promise)throw new Zt;return i.issues.length?dv(e,i.issues,o):{success:!0,
data:i.value}};Ru=e=>async(t,n,r)=>{let o=r?{...r,async:!0}:{async:!0},i=t._zod.run({value:n,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?dv(e,i.issues,o):{success:!0,data:i.
value}},AI=Symbol.for("zod.compile.invalid"),EI=Symbol.for("zod.compile.fallback"),Rl=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==AI)return!0;if(r.definite===!0&&n===void 0)return!1}
return zI(e,t,n)});Pl=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},o=e._zod.run({value:t,issues:[]},r);return o instanceof Promise&&(o=await o),o.issues.length===0},mv=
e=>{let t=Ou(e),n=(r,o,i,s)=>{let u=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,o,u,zu(n,s))};return n},hv=e=>{let t=Ou(e),n=(r,o,i,s)=>t(r,o,i,zu(n,s));return n},gv=e=>{let t=Tu(e),
n=async(r,o,i,s)=>{let u=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,o,u,zu(n,s))};return n},yv=e=>{let t=Tu(e),n=async(r,o,i,s)=>await t(r,o,i,zu(n,s));return n},vv=e=>(t,n,r)=>{
let o=r?{...r,direction:"backward"}:{direction:"backward"};return Iu(e)(t,n,o)},_v=e=>(t,n,r)=>Iu(e)(t,n,r),wv=e=>async(t,n,r)=>{let o=r?{...r,direction:"backward"}:{direction:"backward"};return Ru(e)(
t,n,o)},xv=e=>async(t,n,r)=>Ru(e)(t,n,r)});function Ov(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}function Pv(){return new RegExp(OI,"u")}function TI(e){return new RegExp(`^${e}$`)}function Cl(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.
precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function qv(e){
return new RegExp(`^${Cl(e)}$`)}function Vv(e){let t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let n=`${Cl({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${Cl(
{precision:e.precision})}`:n;return new RegExp(`^${Uv}T(?:${r})$`)}var kv,Sv,$v,Av,Ev,zv,Tv,Iv,Nl,Rv,OI,Cv,Nv,Lv,Dv,jv,Fv,Mv,Zv,Uv,Bv,Hv,Gv,Ll,_i,Wv,Jv,Kv,Xv,wi=U(()=>{kv=/^[cC][0-9a-z]{6,}$/,Sv=/^[0-9a-z]+$/,
$v=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,Av=/^[0-9a-vA-V]{20}$/,Ev=/^[A-Za-z0-9]{27}$/,zv=/^[a-zA-Z0-9_-]{21}$/;Tv=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
Iv=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,Nl=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
Rv=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,OI="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictogra\
phic}\\p{Emoji_Component}]+$";Cv=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,Nv=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
Lv=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,Dv=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
jv=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Fv=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,Mv=/^https?$/,Zv=/^\+[1-9]\d{6,14}$/,Uv="(?:(?:\\d\\d[2468][048]|\\d\\d\
[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";Bv=TI(Uv);Hv=/^[\s\S]{0,}$/,
Gv=/^-?\d+n?$/,Ll=/^-?\d+$/,_i=/^-?\d+(?:\.\d+)?$/,Wv=/^(?:true|false)$/i,Jv=/^null$/i,Kv=/^[^A-Z]*$/,Xv=/^[^a-z]*$/});var Ue,Dl,Pu,jl,Fl,Yv,Qv,e_,t_,n_,xi,r_,o_,i_,s_,u_,a_,c_,Cu=U(()=>{ar();wi();ft();Ue=$("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),Dl=e=>{let t=e.
value;return!gl(t)&&t.length!==void 0},Pu={number:"number",bigint:"bigint",object:"date"},jl=$("$ZodCheckLessThan",(e,t)=>{Ue.init(e,t);let n=Pu[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=
t.value:r.value<t.value)||r.issues.push({origin:Pu[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),
Fl=$("$ZodCheckGreaterThan",(e,t)=>{Ue.init(e,t);let n=Pu[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:Pu[typeof r.value]??n,code:"too_small",
minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Yv=$("$ZodCheckMultipleOf",(e,t)=>{Ue.init(e,t),e._zod.check=n=>{if(typeof n.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):yl(n.value,t.value)===0)||n.issues.
push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),Qv=$("$ZodCheckNumberFormat",(e,t)=>{Ue.init(e,t),t.format=t.format||"float64";let n=t.format?.
includes("int"),r=n?"int":"number",[o,i]=hi[t.format];e._zod.check=s=>{let u=s.value;if(n){if(!Number.isInteger(u)){s.issues.push({expected:r,format:t.format,code:"invalid_type",continue:!1,input:u,inst:e});
return}if(!Number.isSafeInteger(u)){u>0?s.issues.push({input:u,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.
abort}):s.issues.push({input:u,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}u<o&&s.issues.
push({origin:"number",input:u,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),u>i&&s.issues.push({origin:"number",input:u,code:"too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}}),
e_=$("$ZodCheckMaxLength",(e,t)=>{var n;Ue.init(e,t),(n=e._zod.def).when??(n.when=Dl),e._zod.check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>t.maximum?yi(o):i)<=t.maximum)return;let u=vi(
o);r.issues.push({origin:u,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),t_=$("$ZodCheckMinLength",(e,t)=>{var n;Ue.init(e,t),(n=e._zod.def).when??(n.when=Dl),e._zod.
check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?yi(o):i)>=t.minimum)return;let u=vi(o);r.issues.push({origin:u,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,
inst:e,continue:!t.abort})}}),n_=$("$ZodCheckLengthEquals",(e,t)=>{var n;Ue.init(e,t),(n=e._zod.def).when??(n.when=Dl),e._zod.check=r=>{let o=r.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.
length*2?yi(o):i;if(s===t.length)return;let u=vi(o),a=s>t.length;r.issues.push({origin:u,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,
inst:e,continue:!t.abort})}}),xi=$("$ZodCheckStringFormat",(e,t)=>{var n,r;Ue.init(e,t),t.pattern?(n=e._zod).check??(n.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),r_=$("$ZodCheckRegex",(e,t)=>{
xi.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),o_=$("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Kv),xi.init(e,t)}),i_=$("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=Xv),xi.init(e,t)}),s_=$("$ZodCheckIncludes",(e,t)=>{Ue.init(
e,t);let n=pn(t.includes),r=new RegExp(typeof t.position=="number"?`^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),u_=$("$ZodCheckStartsWith",(e,t)=>{Ue.init(e,t);let n=new RegExp(`^${pn(t.prefix)}.*`);t.pattern??(t.pattern=
n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),a_=$("$ZodCheckE\
ndsWith",(e,t)=>{Ue.init(e,t);let n=new RegExp(`.*${pn(t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"\
ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.abort})}}),c_=$("$ZodCheckOverwrite",(e,t)=>{Ue.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}})});var Nu,Ml=U(()=>{Nu=class{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){
t(this,{execution:"sync"}),t(this,{execution:"async"});return}let r=t.split(`
`).filter(s=>s),o=Math.min(...r.map(s=>s.length-s.trimStart().length)),i=r.map(s=>s.slice(o)).map(s=>" ".repeat(this.indent*2)+s);for(let s of i)this.content.push(s)}compile(){let t=Function,n=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}}});var f_,Zl=U(()=>{f_={major:4,minor:6,patch:7}});async function II(e,t){let n={async:!0};return b_(await e._zod.run({value:t,issues:[]},n),n)}function Bl(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof
Promise))return b_(r,n)}catch{}return II(e,t)},vendor:"zod",version:1}}function E_(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function RI(e,t){
return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?E_(e)||Du:PI(e,t)}function PI(e,t){if(!t.normalize&&t.protocol?.source===Mv.source&&!/^https?:\/\//i.test(e))return A_;try{if(typeof URL<
"u"){let n=URL;if(typeof n.parse=="function")return n.parse(e)??Du}return new URL(e)}catch{return Du}}function p_(e){return e.replace(CI,"")}function NI(e,t){return t.lastIndex=0,t.test(e.hostname)}function LI(e,t){
return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}function Z_(e){return DI.test(e)?E_(`http://[${e}]`):!1}function jI(e){let t=e.split("/");if(t.length!==2)return!1;
let[n,r]=t;if(!r)return!1;let o=Number(r);return`${o}`!==r||o<0||o>128?!1:Z_(n)}function V_(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}function FI(e){
if(!Mu.test(e))return!1;let t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return V_(n)}function MI(e,t=null){try{let n=e.split(".");if(n.length!==3)return!1;let[r]=n;
if(!r)return!1;let o=JSON.parse(atob(r));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}function ZI(e,t){let n=Au(e._zod.def.checks);if(!n.length)return;let r=Math.
min(...n.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{let u=t(i.value);if(u>r&&!s?.skipChecks&&s?.direction!=="backward"){for(let[a,c]of Au(e._zod.def.checks))if(u>a&&c._zod.def.when(i)){let l=i.
issues.length;return c._zod.check(i),i.issues[l].continue=!1,gi(i.issues,l,e),i}}return o(i,s)}}function d_(e,t,n){e.issues.length&&t.issues.push(...dn(n,e.issues)),t.value[n]=e.value}function ju(e,t,n,r,o,i){
let s=n in r,u=i==="optional";if(!(!s&&u&&o==="optional")){if(e.issues.length){if(o!==void 0&&u&&!s)return;t.issues.push(...dn(n,e.issues))}if(!s&&o===void 0){e.issues.length||t.issues.push({code:"inv\
alid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(s||o==="defaulted"&&!u)&&(t.value[n]=void 0):t.value[n]=e.value}}function iw(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(
e.shape),r=n.length?n:BI,o=r.length?[...t,...r]:t;for(let s of o)if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(s)}": expected a Zod schema`);let i=bl(
e.shape);return{...e,allKeys:o,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function sw(e,t,n,r,o,i,s){let u=[],a=o.keySet,c=o.catchall._zod,l=c.def.type,f=c.optin,d=c.optout,
p=0;for(let m in t){if(s&&n.issues.length!==p){if(Ft(n,p))break;p=n.issues.length}if(a.has(m))continue;if(m==="__proto__"){l==="never"&&u.push(m);continue}if(l==="never"){u.push(m);continue}let y=c.run(
{value:t[m],issues:[]},r);y instanceof Promise?e.push(y.then(v=>ju(v,n,m,t,f,d))):ju(y,n,m,t,f,d)}return u.length&&n.issues.push({code:"unrecognized_keys",keys:u,input:t,inst:i,continue:!0}),e.length?
Promise.all(e).then(()=>n):n}function m_(e,t,n,r){for(let i of e)if(i.issues.length===0)return t.value=i.value,t;let o=e.filter(i=>!Ft(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push(
{code:"invalid_union",input:t.value,inst:n,errors:e.map(i=>i.issues.map(s=>Mt(s,r,dt())))}),t)}function VI(e){let t=new Map;for(let n of e.options){let r=n._zod.propValues?.[e.discriminator];if(!r||r.
size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(n)}"`);for(let o of r)if(t.has(o)){if(o!==void 0)throw new Error(`Duplicate discriminator value "${String(o)}\
"`);t.set(o,null)}else t.set(o,n)}return t}function Ul(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Rn(e)&&Rn(t)){let n=Object.keys(
t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(let i of r){if(i==="__proto__")continue;let s=Ul(e[i],t[i]);if(!s.
valid)return{valid:!1,mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];
for(let r=0;r<e.length;r++){let o=e[r],i=t[r],s=Ul(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[r,...s.mergeErrorPath]};n.push(s.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function h_(e,t,n){
let r=new Map,o,i=new Map,s=(c,l)=>{let f;if(c.code==="unrecognized_keys"&&!c.path?.length)o??(o=c),f=c.keys;else if(c.code==="invalid_key"&&c.origin==="record"&&c.path?.length===1){let d=String(c.path[0]);
i.has(d)||i.set(d,c),f=[d]}else return!1;for(let d of f)r.has(d)||r.set(d,{}),r.get(d)[l]=!0;return!0};for(let c of t.issues)s(c,"l")||e.issues.push(c);for(let c of n.issues)s(c,"r")||e.issues.push(c);
let u=[...r].filter(([,c])=>c.l&&c.r).map(([c])=>c);if(u.length){let c=o?u.filter(l=>o.keys.includes(l)):[];c.length&&e.issues.push({...o,keys:c});for(let l of u)!c.includes(l)&&i.has(l)&&e.issues.push(
i.get(l))}let a=Ul(t.value,n.value);if(!a.valid){if(Ft(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=a.data,e}function g_(e,t){
return e.value=t.issues.length?void 0:t.value,e}function y_(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}function v_(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"inv\
alid_type",expected:"nonoptional",input:e.value,inst:t}),e}function __(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>Mt(o,r,dt()))},input:e.value}),
e):(e.value=t.value,t.memo&&(e.memo=!0),e)}function Lu(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}function w_(e){return e.
memo||(e.value=Object.freeze(e.value)),e}function x_(e,t,n,r){if(!e){let o={code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(o.params=r._zod.def.
params),t.issues.push(so(o))}}var ae,b_,Fu,de,k_,S_,$_,A_,Du,CI,z_,O_,T_,I_,R_,P_,C_,N_,L_,D_,j_,F_,M_,DI,U_,B_,q_,ql,H_,Mu,G_,W_,J_,Vl,K_,X_,Y_,Q_,ew,tw,nw,rw,UI,ow,BI,qI,uw,Hl,aw,cw,lw,fw,pw,dw,Gl,mw,
hw,gw,yw,vw,_w,Wl,ww,xw,bw,Jl=U(()=>{Cu();ar();Ml();wi();ft();Zl();ft();ae=$("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=f_;let r=e._zod.def.checks,o=e._zod.
traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(let i of o)for(let s of i._zod.onattach)s(e);if(o.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.
parse});else{let i=(u,a,c)=>{if(u.memo)return u;let l=Ft(u),f;for(let d of a){if(d._zod.def.when){if(kl(u)||!d._zod.def.when(u))continue}else if(l)continue;let p=u.issues.length,m=d._zod.check(u);if(m instanceof
Promise&&c?.async===!1)throw new Zt;if(f||m instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await m,u.issues.length!==p&&(gi(u.issues,p,e),l||(l=Ft(u,p)))});else{if(u.issues.length===p)continue;
gi(u.issues,p,e),l||(l=Ft(u,p))}}return f?f.then(()=>u):u},s=(u,a,c)=>{if(Ft(u))return u.aborted=!0,u;let l=i(a,o,c);if(l instanceof Promise){if(c.async===!1)throw new Zt;return l.then(f=>e._zod.parse(
f,c))}return e._zod.parse(l,c)};e._zod.run=(u,a)=>{if(a.skipChecks)return e._zod.parse(u,a);if(a.direction==="backward"){let l=e._zod.parse({value:u.value,issues:[]},{...a,skipChecks:!0});return l instanceof
Promise?l.then(f=>s(f,u,a)):s(l,u,a)}let c=e._zod.parse(u,a);if(c instanceof Promise){if(a.async===!1)throw new Zt;return c.then(l=>i(l,o,a))}return i(c,o,a)}}},{get"~standard"(){return Eu(this,"~stan\
dard",Bl(this))},set"~standard"(e){In(this,"~standard",e)}}),b_=(e,t)=>e.issues.length?{issues:e.issues.map(n=>Mt(n,t,dt()))}:{value:e.value};Fu=$("$ZodString",(e,t)=>{ae.init(e,t),e._zod.pattern=t.pattern??
Hv,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),de=$("$ZodStrin\
gFormat",(e,t)=>{xi.init(e,t),Fu.init(e,t)}),k_=$("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=Iv),de.init(e,t)}),S_=$("$ZodUUID",(e,t)=>{if(t.version){let r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=Nl(r))}else t.pattern??(t.pattern=Nl());de.init(e,t)}),$_=$("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=Rv),de.
init(e,t)}),A_=1,Du=2;CI=/[\t\n\r]/g;z_=$("$ZodURL",(e,t)=>{de.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),o=RI(r,t);if(o===A_){n.issues.push({code:"invalid_format",format:"url",note:"Invalid \
URL format",input:n.value,inst:e,continue:!t.abort});return}if(o===Du){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(o===!0){n.value=p_(r);return}
t.hostname&&!NI(o,t.hostname)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!LI(o,t.protocol)&&
n.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?o.href:p_(r);return}catch{n.issues.push(
{code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort})}}}),O_=$("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=Pv()),de.init(e,t)}),T_=$("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.
isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?zv:Ov(t.length)),de.init(e,t)}),I_=$("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=
kv),de.init(e,t)}),R_=$("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=Sv),de.init(e,t)}),P_=$("$ZodULID",(e,t)=>{t.pattern??(t.pattern=$v),de.init(e,t)}),C_=$("$ZodXID",(e,t)=>{t.pattern??(t.pattern=Av),de.
init(e,t)}),N_=$("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=Ev),de.init(e,t)}),L_=$("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=Vv(t)),de.init(e,t)}),D_=$("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=
Bv),de.init(e,t)}),j_=$("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=qv(t)),de.init(e,t)}),F_=$("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=Tv),de.init(e,t)}),M_=$("$ZodIPv4",(e,t)=>{t.pattern??(t.
pattern=Cv),de.init(e,t)}),DI=/^[0-9a-fA-F:.]+$/;U_=$("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=Nv),de.init(e,t),e._zod.check=n=>{Z_(n.value)||n.issues.push({code:"invalid_format",format:"ipv6",input:n.
value,inst:e,continue:!t.abort})}}),B_=$("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Lv),de.init(e,t)});q_=$("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=Dv),de.init(e,t),e._zod.check=n=>{jI(n.value)||n.
issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});ql=/^[0-9a-zA-Z+/]*={0,2}$/,H_=$("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=ql),de.init(e,t),e._zod.check=
n=>{V_(n.value)||n.issues.push({code:"invalid_format",format:"base64",input:n.value,inst:e,continue:!t.abort})}}),Mu=/^[A-Za-z0-9_-]*$/;G_=$("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Mu),de.init(e,
t),e._zod.check=n=>{FI(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),W_=$("$ZodE164",(e,t)=>{t.pattern??(t.pattern=Zv),de.init(e,t)});J_=
$("$ZodJWT",(e,t)=>{de.init(e,t),e._zod.check=n=>{MI(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}}),Vl=$("$ZodNumber",(e,t)=>{ae.init(e,t),
e._zod.pattern=_i,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let o=n.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))return n;let i=typeof o=="number"?Number.
isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),n}}),K_=$("$ZodNumberFormat",(e,t)=>{Qv.init(
e,t),Vl.init(e,t)}),X_=$("$ZodBoolean",(e,t)=>{ae.init(e,t),e._zod.pattern=Wv,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let o=n.value;return typeof o=="boolean"||n.issues.push({expected:"\
boolean",code:"invalid_type",input:o,inst:e}),n}}),Y_=$("$ZodBigInt",(e,t)=>{ae.init(e,t),e._zod.pattern=Gv,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}return typeof n.value=="\
bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}}),Q_=$("$ZodNull",(e,t)=>{ae.init(e,t),e._zod.pattern=Jv,e._zod.values=new Set([null]),e._zod.parse=(n,r)=>{let o=n.
value;return o===null||n.issues.push({expected:"null",code:"invalid_type",input:o,inst:e}),n}}),ew=$("$ZodAny",(e,t)=>{ae.init(e,t),e._zod.parse=n=>n}),tw=$("$ZodUnknown",(e,t)=>{ae.init(e,t),e._zod.parse=
n=>n}),nw=$("$ZodNever",(e,t)=>{ae.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)}),rw=$("$ZodDate",(e,t)=>{ae.init(e,t),e._zod.parse=(n,r)=>{
if(t.coerce)try{n.value=new Date(n.value)}catch{}let o=n.value,i=o instanceof Date;return i&&!Number.isNaN(o.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:o,...i?{received:"Inva\
lid Date"}:{},inst:e}),n}});UI=e=>Array.isArray(e)?e.length:-1;ow=$("$ZodArray",(e,t)=>{ae.init(e,t);let n=pt.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Array.isArray(i))return r.issues.
push({expected:"array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),o):Array(i.length);let s=[],u=o?.abortEarly;for(let a=0;a<i.length;a++){let c=i[a],l=t.element._zod.
run({value:c,issues:[]},o);if(l instanceof Promise)s.push(l.then(f=>d_(f,r,a)));else if(d_(l,r,a),u&&l.issues.length!==0&&Ft(l))break}return s.length?Promise.all(s).then(()=>r):r},ZI(e,UI)});BI=[];qI=
$("$ZodObject",(e,t)=>{ae.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.raw:t.shape??{};if(r){let c=()=>{let l={...r};return Object.defineProperty(t,"shape",{value:l}),c.raw=
l,l};c.raw=r,Object.defineProperty(t,"shape",{get:c})}let o=oo(()=>iw(t));re(e,"propValues",c=>{let l=c.def.shape,f={};for(let d in l){let p=l[d]._zod;if(p.values){Object.prototype.hasOwnProperty.call(
f,d)||bt(f,d,new Set);for(let m of p.values)f[d].add(m);p.optin!==void 0&&f[d].add(void 0)}}return f});let i=ur,s=t.catchall,u,a=pt.memoizer;a?.attach(e),e._zod.parse=(c,l)=>{u??(u=o.value);let f=c.value;
if(!i(f))return c.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),c;c.value=a?a.alloc(e,c,{},l):{};let d=[],p=u.shape,m=l?.abortEarly,y=c.issues.length;for(let v of u.allKeys){if(m&&
c.issues.length!==y){if(Ft(c,y))break;y=c.issues.length}if(v==="__proto__")continue;let E=p[v],T=E._zod.optin,k=E._zod.optout,D=E._zod.run({value:f[v],issues:[]},l);D instanceof Promise?d.push(D.then(
S=>ju(S,c,v,f,T,k))):ju(D,c,v,f,T,k)}return s?sw(d,f,c,l,o.value,e,m===!0):d.length?Promise.all(d).then(()=>c):c}}),uw=$("$ZodObjectJIT",(e,t)=>{qI.init(e,t);let n=e._zod.parse,r=oo(()=>iw(t)),o=pt.memoizer,
i=p=>{let m=r.value,y=m.symbolKeys,v=new Nu(["payload","ctx"],{shape:p,inst:e,memo:o,syms:y}),E=S=>`shape[${S}]._zod.run({ value: input[${S}], issues: [] }, ctx)`,T=(S,_)=>`
          let ${S}_ab = false;
          for (let i = 0; i < ${S}.issues.length; i++) {
            const iss = ${S}.issues[i];
            iss.path = iss.path ? [${_}, ...iss.path] : [${_}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${S}_ab = true;
          }
          if (${S}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;v.write("const input = payload.value;");let k=Object.create(null),D=0;for(let S of m.allKeys)k[S]=`key_${D++}`;v.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let S of m.allKeys){if(S==="__proto__")continue;let _=k[S],A=typeof S=="symbol"?`syms[${y.indexOf(S)}]`:vl(S),z=`${A} in input`,w=p[S],h=w?._zod?.optin,C=h!==void 0,O=w?._zod?.optout===
"optional";if(v.write(`const ${_} = ${E(A)};`),C&&O){let Z=h==="optional"?`${_}_present`:`${_}.value !== undefined || ${_}_present`;v.write(`
        const ${_}_present = ${z};
        if (!${_}.issues.length || ${_}_present) {
          if (${_}.issues.length) {${T(_,A)}
          }

          if (${Z}) {
            newResult[${A}] = ${_}.value;
          }
        }

      `)}else C?(v.write(`
        if (${_}.issues.length) {${T(_,A)}
        }
      `),h==="defaulted"?v.write(`newResult[${A}] = ${_}.value;`):v.write(`
        if (${_}.value !== undefined || ${z}) {
          newResult[${A}] = ${_}.value;
        }
      `)):v.write(`
        const ${_}_present = ${z};
        if (${_}.issues.length) {${T(_,A)}
        }
        if (!${_}_present && !${_}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${A}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${_}_present) {
          newResult[${A}] = ${_}.value;
        }

      `)}return v.write("payload.value = newResult;"),v.write("return payload;"),v.compile()},s,u=ur,a=!pt.jitless,l=a&&wl.value,f=t.catchall,d;e._zod.parse=(p,m)=>{d??(d=r.value);let y=p.value;return u(
y)?a&&l&&m?.async===!1&&m.jitless!==!0?(s||(s=i(t.shape)),p=s(p,m),f?sw([],y,p,m,d,e,m?.abortEarly===!0):p):n(p,m):(p.issues.push({expected:"object",code:"invalid_type",input:y,inst:e}),p)}});Hl=$("$Z\
odUnion",(e,t)=>{ae.init(e,t),re(e,"optin",r=>r.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":r.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),re(e,"optout",r=>r.def.options.
some(o=>o._zod.optout==="optional")?"optional":void 0),re(e,"values",r=>{if(r.def.options.every(o=>o._zod.values))return new Set(r.def.options.flatMap(o=>Array.from(o._zod.values)))}),re(e,"pattern",r=>{
if(r.def.options.every(o=>o._zod.pattern)){let o=r.def.options.map(i=>i._zod.pattern);return new RegExp(`^(${o.map(i=>mi(i.source)).join("|")})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;
e._zod.parse=(r,o)=>{if(n)return n(r,o);let i=!1,s=[];for(let u of t.options){let a=u._zod.run({value:r.value,issues:[]},o);if(a instanceof Promise)s.push(a),i=!0;else{if(a.issues.length===0)return a;
s.push(a)}}return i?Promise.all(s).then(u=>m_(u,r,e,o)):m_(s,r,e,o)}});aw=$("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,Hl.init(e,t);let n=e._zod.parse;re(e,"propValues",o=>{let i={},s=0;for(let u of o.
def.options){let a=u._zod.propValues;if(!a||Object.keys(a).length===0)throw new Error(`Invalid discriminated union option at index "${o.def.options.indexOf(u)}"`);a[o.def.discriminator]?.has(void 0)&&
s++;for(let[c,l]of Object.entries(a)){Object.prototype.hasOwnProperty.call(i,c)||bt(i,c,new Set);for(let f of l)i[c].add(f)}}return!o.def.unionFallback&&s>1&&i[o.def.discriminator]?.delete(void 0),i}),
t.options.forEach((o,i)=>{let s=io(o._zod.def);if(s&&!Object.prototype.hasOwnProperty.call(s,t.discriminator))throw new Error(`Invalid discriminated union option at index "${i}"`)});let r=oo(()=>VI(t));
e._zod.parse=(o,i)=>{let s=o.value;if(!ur(s))return o.issues.push({code:"invalid_type",expected:"object",input:s,inst:e}),o;let u=s?.[t.discriminator],a=r.value.get(u);return a&&(u!==void 0||i.direction!==
"backward")?a._zod.run(o,i):t.unionFallback||i.direction==="backward"?n(o,i):(o.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:t.discriminator,options:Array.
from(r.value.keys()).filter(c=>r.value.get(c)!==null),input:s,path:[t.discriminator],inst:e}),o)}}),cw=$("$ZodIntersection",(e,t)=>{ae.init(e,t),e._zod.parse=(n,r)=>{let o=n.value,i=t.left._zod.run({value:o,
issues:[]},r),s=t.right._zod.run({value:o,issues:[]},r);return i instanceof Promise||s instanceof Promise?Promise.all([i,s]).then(([a,c])=>h_(n,a,c)):h_(n,i,s)}});lw=$("$ZodRecord",(e,t)=>{ae.init(e,t);
let n=pt.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Rn(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;let s=[],u=t.keyType._zod.values;if(u&&!t.partial){
r.value=n?n.alloc(e,r,{},o):{};let a=new Set;for(let l of u)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():l),l==="__proto__")continue;let f=t.
keyType._zod.run({value:l,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){r.issues.push({code:"invalid_key",origin:"re\
cord",issues:f.issues.map(m=>Mt(m,o,dt())),input:l,path:[l],inst:e});continue}let d=f.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[l],issues:[]},o);p instanceof Promise?s.push(
p.then(m=>{m.issues.length&&r.issues.push(...dn(l,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...dn(l,p.issues)),r.value[d]=p.value)}let c;for(let l in i)if(!a.has(l))if(t.mode===
"loose"){if(l==="__proto__")continue;r.value[l]=i[l]}else c=c??[],c.push(l);c&&c.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:c,continue:!0})}else{r.value=n?n.alloc(e,r,{},o):
{};let a;for(let c of Reflect.ownKeys(i)){if(c==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,c))continue;let l=t.keyType._zod.run({value:c,issues:[]},o);if(l instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");if(typeof c=="string"&&_i.test(c)&&l.issues.length){let m=t.keyType._zod.run({value:Number(c),issues:[]},o);if(m instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?r.value[c]=i[c]:u?(a=a??[],a.push(c)):r.issues.push({code:"invalid_key",origin:"\
record",issues:l.issues.map(m=>Mt(m,o,dt())),input:c,path:[c],inst:e});continue}let d=l.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[c],issues:[]},o);p instanceof Promise?s.push(
p.then(m=>{m.issues.length&&r.issues.push(...dn(c,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...dn(c,p.issues)),r.value[d]=p.value)}a&&a.length>0&&r.issues.push({code:"unrecogniz\
ed_keys",input:i,inst:e,keys:a,continue:!0})}return s.length?Promise.all(s).then(()=>r):r}}),fw=$("$ZodEnum",(e,t)=>{ae.init(e,t);let n=no(t.entries),r=new Set(n);e._zod.values=r,re(e,"pattern",o=>{let i=no(
o.def.entries).filter(s=>xl.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>pn(s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,i)=>{let s=o.value;return r.has(s)||o.issues.push({
code:"invalid_value",values:n,input:s,inst:e}),o}}),pw=$("$ZodLiteral",(e,t)=>{ae.init(e,t);let n=new Set(t.values);e._zod.values=n,re(e,"pattern",r=>{let o=r.def.values;return new RegExp(o.length?`^(${o.
map(i=>typeof i=="string"?pn(i):i?pn(i.toString()):String(i)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{let i=r.value;return n.has(i)||r.issues.push({code:"invalid_value",values:t.values,input:i,
inst:e}),r}}),dw=$("$ZodTransform",(e,t)=>{ae.init(e,t),e._zod.optin="optional",pt.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new uo(e.constructor.name);let o=t.transform(
n.value,n);if(r.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(n.value=s,n));if(o instanceof Promise)throw new Zt;return n.value=o,n}});Gl=$("$ZodOptional",(e,t)=>{ae.init(e,t),re(e,
"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",re(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),re(e,"\
pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${mi(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let o=t.
innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>g_(n,i)):g_(n,o)}return t.innerType._zod.run(n,r)}}),mw=$("$ZodExactOptional",(e,t)=>{Gl.init(e,t),re(e,"values",n=>n.
def.innerType._zod.values),re(e,"pattern",n=>n.def.innerType._zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),hw=$("$ZodNullable",(e,t)=>{ae.init(e,t),re(e,"optin",n=>n.def.innerType._zod.
optin),re(e,"optout",n=>n.def.innerType._zod.optout),re(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${mi(r.source)}|null)$`):void 0}),re(e,"values",n=>n.def.innerType._zod.
values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),gw=$("$ZodDefault",(e,t)=>{ae.init(e,t),e._zod.optin="defaulted",re(e,"va\
lues",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;let o=t.innerType._zod.run(n,
r);return o instanceof Promise?o.then(i=>y_(i,t)):y_(o,t)}});yw=$("$ZodPrefault",(e,t)=>{ae.init(e,t),e._zod.optin="defaulted",re(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>(r.direction===
"backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),vw=$("$ZodNonOptional",(e,t)=>{ae.init(e,t),re(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r].
filter(o=>o!==void 0)):void 0}),e._zod.parse=(n,r)=>{let o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>v_(i,e)):v_(o,e)}});_w=$("$ZodCatch",(e,t)=>{ae.init(e,t),re(e,"optin",n=>n.def.
innerType._zod.optin==="defaulted"?"defaulted":"optional"),re(e,"optout",n=>n.def.innerType._zod.optout),re(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")
return t.innerType._zod.run(n,r);let o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>__(n,i,t,r)):__(n,o,t,r)}}),Wl=$("$ZodPipe",(e,t)=>{ae.init(e,t),re(e,"va\
lues",n=>n.def.in._zod.values),re(e,"optin",n=>n.def.in._zod.optin),re(e,"optout",n=>n.def.out._zod.optout),re(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction==="backwa\
rd"){let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>Lu(s,t.in,r)):Lu(i,t.in,r)}let o=t.in._zod.run(n,r);return o instanceof Promise?o.then(i=>Lu(i,t.out,r)):Lu(o,t.out,r)}});ww=$("$Zo\
dPreprocess",(e,t)=>{Wl.init(e,t)}),xw=$("$ZodReadonly",(e,t)=>{ae.init(e,t),re(e,"propValues",n=>n.def.innerType._zod.propValues),re(e,"values",n=>n.def.innerType._zod.values),re(e,"optin",n=>n.def.innerType?.
_zod?.optin),re(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let o=t.innerType._zod.run(n,r);return o instanceof Promise?
o.then(w_):w_(o)}});bw=$("$ZodCustom",(e,t)=>{Ue.init(e,t),ae.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{let r=n.value,o=t.fn(r);if(o instanceof Promise)return o.then(i=>x_(i,n,r,e));x_(o,n,r,e)}})});function Sw(e){return e!==null&&typeof e=="object"}function Kl(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}function qu(e,t,n){let r=$w.get(e);if(r!==void 0)return r?ki:bi;if(t.has(e))
return ki;t.add(e);let o=bi,i=l=>{if(o!==ki&&l?._zod){let f=qu(l,t,n);f>o&&(o=f)}},s=(l,f)=>{let d=bi;for(let p of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,p);if(f&&!m.enumerable)continue;
let y=m.get?Bu:m.value?._zod?qu(m.value,t,n):bi;y>d&&(d=y)}return d},u=l=>{l>o&&(o=l)},a=e._zod.def,c=a.type;switch(c){case"object":{let l=io(a);u(l?s(l,!0):Bu),i(a.catchall);break}case"array":i(a.element);
break;case"tuple":for(let l of a.items)i(l);i(a.rest);break;case"record":case"map":i(a.keyType),i(a.valueType);break;case"set":i(a.valueType);break;case"union":for(let l of a.options)i(l);break;case"i\
ntersection":i(a.left),i(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":i(a.innerType);break;case"pi\
pe":i(a.in),i(a.out);break;case"function":i(a.input),i(a.output);break;case"lazy":{let l=a._cachedInner??(n?e._zod.innerType:void 0);u(l?qu(l,t,!1):Bu);break}case"template_literal":case"string":case"n\
umber":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transfo\
rm":case"custom":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let d=f.value;if(!(!d||typeof d!="object")){if(d._zod)i(d);else if(Array.isArray(d))for(let p of d)
i(p)}}}return t.delete(e),HI(e,o)}function HI(e,t){return t!==Bu&&$w.set(e,t===ki),t}function GI(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}function Ql(){return WI}function JI(e,t){
let n=e[Yl]?.backEdges;return n!==void 0&&Sw(t)&&n.has(t)}var Xl,Yl,kw,$w,bi,Bu,ki,Zu,Uu,WI,Aw=U(()=>{ft();Xl=class extends Error{constructor(){super("Cannot parse a reference cycle that closes throug\
h a transform"),this.name="ZodCyclicError"}},Yl="~memo",kw=[];$w=new WeakMap,bi=0,Bu=1,ki=2;Uu=[],WI={alloc(e,t,n){let r=Zu;if(!r)return n;Zu=void 0;let o={value:n,issues:null};return r.set(t.value,o),
Uu.push(o),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let n=e._zod.parse,r=(o,i)=>{if(i.direction!=="backward"&&JI(i,o.value))throw new Xl;return n(o,i)};e._zod.parse=
r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let s=e._zod.parse,u=(a,c)=>{if(n===void 0){let E=qu(e,new Set,!1);if(E===
bi)return e._zod.parse=s,e._zod.run===u&&(e._zod.run=s),s(a,c);E===ki||r?n=!0:r=!0}let l=a.value;if(!Sw(l))return s(a,c);let f=c[Yl];f||(f={buckets:new WeakMap,backEdges:void 0},c[Yl]=f);let d;o===c?d=
i:(d=GI(f,e),o=c,i=d);let p=d.get(l);if(p)return a.value=p.value,p.issues?p.issues.length&&a.issues.push(...Kl(p.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(p.value)),a;
Zu=d;let m=Uu.length,y=s(a,c);Zu=void 0;let v=Uu.length>m?Uu.pop():void 0;return y instanceof Promise?y.then(E=>(v&&(v.issues=E.issues.length?Kl(E.issues):kw),E)):(v&&(v.issues=y.issues.length?Kl(y.issues):
kw),y)};e._zod.parse=u,e._zod.run===s&&(e._zod.run=u)})}}});function Ew(){return{localeError:KI()}}var KI,zw=U(()=>{ft();KI=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"\
items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??null}let n={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv\
6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"I\
Pv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"\
currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function o(i,s){return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):r[i]??
i}return i=>{switch(i.code){case"invalid_type":{let s=o(i.expected),u=Sl(i.input),a=o(u,i.input);return`Invalid input: expected ${s}, received ${a}`}case"invalid_value":return i.values.length===1?`Inv\
alid input: expected ${ku(i.values[0])}`:`Invalid option: expected one of ${xu(i.values,"|")}`;case"too_big":{let s=i.exact?"exactly ":i.inclusive?"<=":"<",u=t(i.origin);return u?`Too big: expected ${i.
origin??"value"} to have ${s}${i.maximum.toString()} ${u.unit??"elements"}`:`Too big: expected ${i.origin??"value"} to be ${s}${i.maximum.toString()}`}case"too_small":{let s=i.exact?"exactly ":i.inclusive?
">=":">",u=t(i.origin);return u?`Too small: expected ${i.origin} to have ${s}${i.minimum.toString()} ${u.unit}`:`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{
let s=i;return s.format==="starts_with"?`Invalid string: must start with "${s.prefix}"`:s.format==="ends_with"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must\
 include "${s.includes}"`:s.format==="regex"?`Invalid string: must match pattern ${s.pattern}`:`Invalid ${n[s.format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.
divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":""}: ${xu(i.keys,", ")}`;case"invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.
isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.options.map(u=>`'${u}'`).join(" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"\
invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid input"}}}});var ef=U(()=>{});function Iw(){return new tf}var Tw,tf,Pn,nf=U(()=>{tf=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this.
_idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(
t),this}get(t){let n=t._zod.parent;if(n){let r={...this.get(n)??{}};delete r.id;let o={...r,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(
t)}};(Tw=globalThis).__zod_globalRegistry??(Tw.__zod_globalRegistry=Iw());Pn=globalThis.__zod_globalRegistry});var Rw=U(()=>{});function Vu(e){return e.checks&&(e.checks=[...e.checks]),e}function Pw(e,t){return new e(Vu({type:"string",...F(t)}))}function Cw(e,t){return new e(Vu({type:"string",coerce:!0,...F(t)}))}function Nw(e,t){
return new e({type:"string",format:"email",check:"string_format",abort:!1,...F(t)})}function Lw(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...F(t)})}function Dw(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...F(t)})}function jw(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...F(t)})}function Fw(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...F(t)})}function Mw(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...F(
t)})}function rf(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...F(t)})}function Zw(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...F(
t)})}function Uw(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...F(t)})}function Bw(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...F(
t)})}function qw(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...F(t)})}function Vw(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...F(
t)})}function Hw(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...F(t)})}function Gw(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...F(
t)})}function Ww(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...F(t)})}function Jw(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...F(
t)})}function Kw(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...F(t)})}function Xw(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...F(
t)})}function Yw(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...F(t)})}function Qw(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,
...F(t)})}function ex(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...F(t)})}function tx(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...F(
t)})}function Hu(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...F(t)})}function Gu(e,t){return new e({type:"string",format:"date",check:"\
string_format",...F(t)})}function Wu(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...F(t)})}function Ju(e,t){return new e({type:"string",format:"duration",check:"\
string_format",...F(t)})}function nx(e,t){return new e(Vu({type:"number",checks:[],...F(t)}))}function rx(e,t){return new e(Vu({type:"number",coerce:!0,checks:[],...F(t)}))}function ox(e,t){return new e(
{type:"number",check:"number_format",abort:!1,format:"safeint",...F(t)})}function ix(e,t){return new e({type:"boolean",...F(t)})}function sx(e,t){return new e({type:"boolean",coerce:!0,...F(t)})}function ux(e,t){
return new e({type:"bigint",coerce:!0,...F(t)})}function ax(e,t){return new e({type:"null",...F(t)})}function cx(e){return new e({type:"any"})}function lx(e){return new e({type:"unknown"})}function fx(e,t){
return new e({type:"never",...F(t)})}function px(e,t){return new e({type:"date",coerce:!0,...F(t)})}function co(e,t){return new jl({check:"less_than",...F(t),value:e,inclusive:!1})}function mn(e,t){return new jl(
{check:"less_than",...F(t),value:e,inclusive:!0})}function lo(e,t){return new Fl({check:"greater_than",...F(t),value:e,inclusive:!1})}function hn(e,t){return new Fl({check:"greater_than",...F(t),value:e,
inclusive:!0})}function Si(e,t){return new Yv({check:"multiple_of",...F(t),value:e})}function Ku(e,t){return new e_({check:"max_length",...F(t),maximum:e})}function fo(e,t){return new t_({check:"min_l\
ength",...F(t),minimum:e})}function Xu(e,t){return new n_({check:"length_equals",...F(t),length:e})}function of(e,t){return new r_({check:"string_format",format:"regex",...F(t),pattern:e})}function sf(e){
return new o_({check:"string_format",format:"lowercase",...F(e)})}function uf(e){return new i_({check:"string_format",format:"uppercase",...F(e)})}function af(e,t){return new s_({check:"string_format",
format:"includes",...F(t),includes:e})}function cf(e,t){return new u_({check:"string_format",format:"starts_with",...F(t),prefix:e})}function lf(e,t){return new a_({check:"string_format",format:"ends_\
with",...F(t),suffix:e})}function Cn(e){return new c_({check:"overwrite",tx:e})}function ff(e){return Cn(t=>t.normalize(e))}function pf(){return Cn(e=>e.trim())}function df(){return Cn(e=>e.toLowerCase())}
function mf(){return Cn(e=>e.toUpperCase())}function hf(){return Cn(e=>_l(e))}function dx(e,t,n){return new e({type:"array",element:t,...F(n)})}function mx(e,t,n){let r=F(n);return r.abort??(r.abort=!0),
new e({type:"custom",check:"custom",fn:t,...r})}function hx(e,t,n){return new e({type:"custom",check:"custom",fn:t,...F(n)})}function gx(e,t){let n=XI(r=>(r.addIssue=o=>{if(typeof o=="string")r.issues.
push(so(o,r.value,n._zod.def));else{let i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push(
so(i))}},e(r.value,r)),t);return n}function XI(e,t){let n=new Ue({check:"custom",...F(t)});return n._zod.check=e,n}var yx=U(()=>{Cu();ft()});function $i(e,...t){for(let n of t)for(let r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&bt(e,r,n[r]);return e}function yf(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??Pn,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function Ut(e,t,n,r,o){let i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(
o);return Object.assign(n,i),!0}function ze(e,t,n={path:[],schemaPath:[]}){var r;let o=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;let s={schema:{},
count:1,cycle:void 0,path:n.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let u=e._zod.toJSONSchema?.();if(u)s.schema=u;else{let l={...n,schemaPath:[...n.schemaPath,
e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,l);else{let d=s.schema,p=t.processors[o.type];if(!p)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${o.type}`);p(e,t,d,l)}let f=e._zod.parent;f&&(s.ref||(s.ref=f),ze(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&$i(s.schema,a),t.io==="input"&&nt(e)&&(delete s.schema.examples,
delete s.schema.default),t.io==="input"&&"_prefault"in s.schema&&((r=s.schema).default??(r.default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function vx(e){return e.replace(/~/g,
"~0").replace(/\//g,"~1")}function vf(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;
for(let s of e.seen.entries()){let u=e.metadataRegistry.get(s[0])?.id;if(u){let a=r.get(u);if(a&&a!==s[0])throw new Error(`Duplicate schema id "${u}" detected during JSON Schema conversion. Two differ\
ent schemas cannot share the same id when converted together.`);r.set(u,s[0])}}let o=s=>{let u=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.registry.get(s[0])?.id,d=e.
external.uri??(m=>m);if(f)return{ref:d(f)};let p=s[1].defId??s[1].schema.id??`schema${e.counter++}`;return s[1].defId=p,{defId:p,ref:`${d("__shared")}#/${u}/${vx(p)}`}}let a="#",c=`${a}/${u}/`;if(s[1]===
n&&!s[1].schema.id)return{ref:a};let l=s[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:c+vx(l)}},i=s=>{if(s[1].schema.$ref)return;let u=s[1],{ref:a,defId:c}=o(s);u.def={...u.schema},c&&(u.
defId=c);let l=u.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let s of e.seen.entries()){let u=s[1];if(u.cycle)throw new Error(`Cycle detected: #/${u.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let s of e.seen.entries()){let u=s[1];if(t===s[0]){i(s);continue}if(e.external){let c=e.external.registry.get(s[0])?.
id;if(t!==s[0]&&c){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(u.cycle){i(s);continue}u.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}function xx(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let r of t){if(!r||typeof r!="object")return;xx(r);let o=Object.keys(r);if(o.length!==1||o[0]!=="type")return;let i=r.
type;for(let s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;n.includes(s)||n.push(s)}}delete e.anyOf,e.type=n.length===1?n[0]:n}function wx(e){let t=e.additionalProperties;return t===void 0||
t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function gf(e){let t=[];for(let i of e){if(typeof i!="object"||i.type!=="object")return null;for(let s in i)if(!bx.has(s))return null;
t.push(i)}let n={},r=new Set;for(let i of t){for(let s in i.properties){if(Object.prototype.hasOwnProperty.call(n,s))continue;let u=[];for(let c of t){let l=c.properties?.[s]??wx(c);l!=null&&(u.some(f=>JSON.
stringify(f)===JSON.stringify(l))||u.push(l))}let a=u.length===1?u[0]:gf(u)??{allOf:u};bt(n,s,a)}for(let s of i.required??[])r.add(s)}let o={type:"object",properties:n};if(r.size&&(o.required=[...r]),
t.every(i=>i.additionalProperties===!1))o.additionalProperties=!1;else{let i=[];for(let s of t){let u=wx(s);u&&!i.some(a=>JSON.stringify(a)===JSON.stringify(u))&&i.push(u)}i.length===1?o.additionalProperties=
i[0]:i.length>1&&(o.additionalProperties={allOf:i})}return o}function YI(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let o of bx)if(o in e)return;let n=t.filter(o=>_x.some(i=>Array.isArray(
o[i]))),r=null;if(!n.length)r=gf(t);else{let o=n[0],i=_x.find(a=>Array.isArray(o[a]));if(Object.keys(o).length!==1)return;let s=t.filter(a=>a!==o),u=o[i].map(a=>gf([...s,a]));if(u.some(a=>!a))return;r=
{[i]:u}}r&&(delete e.allOf,$i(e,r))}function _f(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");let r=u=>{let a=e.seen.get(u);if(a.ref===null)return;let c=a.
def??a.schema,l={...c},f=a.ref;if(a.ref=null,f){r(f);let p=e.seen.get(f),m=p.schema;if(m.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(c.allOf=c.allOf??[],c.allOf.push(
m)):$i(c,m),$i(c,l),u._zod.parent===f)for(let v in c)v==="$ref"||v==="allOf"||v in l||delete c[v];if(m.$ref&&p.def)for(let v in c)v==="$ref"||v==="allOf"||v in p.def&&JSON.stringify(c[v])===JSON.stringify(
p.def[v])&&delete c[v]}let d=u._zod.parent;if(d&&d!==f){r(d);let p=e.seen.get(d);if(p?.schema.$ref&&(c.$ref=p.schema.$ref,p.def))for(let m in c)m==="$ref"||m==="allOf"||m in p.def&&JSON.stringify(c[m])===
JSON.stringify(p.def[m])&&delete c[m]}e.override({zodSchema:u,jsonSchema:c,path:a.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let u of[...e.seen.entries()].reverse())r(u[0]);if(e.
target!=="openapi-3.0")for(let u of e.seen.entries())xx(u[1].def??u[1].schema);for(let u of e.deferred)u();if(e.intersections.length){let u=new Map;for(let a of e.seen.values())for(let c of[a.schema,a.
def]){let l=c?.allOf;if(!Array.isArray(l))continue;let f=u.get(l);f?f.push(c):u.set(l,[c])}for(let a of e.intersections)for(let c of u.get(a)??[])YI(c)}}let o={};if(e.target==="draft-2020-12"?o.$schema=
"https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,
e.external?.uri){let u=e.external.registry.get(t)?.id;if(!u)throw new Error("Schema is missing an `id` property");o.$id=e.external.uri(u)}$i(o,n.defId?n.schema:n.def??n.schema);let i=e.metadataRegistry.
get(t)?.id;i!==void 0&&o.id===i&&delete o.id;let s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let u of e.seen.entries()){let a=u[1];a.def&&a.defId&&(a.def.id===a.defId&&
delete a.def.id,bt(s,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{let u=JSON.parse(JSON.
stringify(o));return Object.defineProperty(u,"~standard",{value:{...t["~standard"],jsonSchema:{input:Ai(t,"input",e.processors),output:Ai(t,"output",e.processors)}},enumerable:!1,writable:!1}),u}catch{
throw new Error("Error converting schema to JSON.")}}function nt(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="arr\
ay")return nt(r.element,n);if(r.type==="set")return nt(r.valueType,n);if(r.type==="lazy")return nt(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||
r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return nt(r.innerType,n);if(r.type==="intersection")return nt(r.left,n)||nt(r.right,n);if(r.type==="record"||r.type==="ma\
p")return nt(r.keyType,n)||nt(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:nt(r.in,n)||nt(r.out,n);if(r.type==="object"){for(let o in r.shape)if(nt(r.shape[o],n))return!0;
return!1}if(r.type==="union"){for(let o of r.options)if(nt(o,n))return!0;return!1}if(r.type==="tuple"){for(let o of r.items)if(nt(o,n))return!0;return!!(r.rest&&nt(r.rest,n))}return!1}var bx,_x,kx,Ai,
Yu=U(()=>{nf();ft();bx=new Set(["type","properties","required","additionalProperties"]),_x=["oneOf","anyOf"];kx=(e,t={})=>n=>{let r=yf({...n,processors:t});return ze(e,r),vf(r,e),_f(r,e)},Ai=(e,t,n={})=>r=>{
let{libraryOptions:o,target:i}=r??{},s=yf({...o??{},target:i,io:t,processors:n});return ze(e,s),vf(s,e),_f(s,e)}});function Be(e){let t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.checks??[];for(let i of r)QI[i._zod.def.check]?.(t,i._zod.def);let o=e._zod.bag;o.minimum!==void 0&&po(t,"mi\
nimum",o.minimum),o.exclusiveMinimum!==void 0&&po(t,"exclusiveMinimum",o.exclusiveMinimum),o.maximum!==void 0&&mo(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&mo(t,"exclusiveMaximum",o.exclusiveMaximum),
o.multipleOf!==void 0&&zx(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&Tx(t,o.mime);for(let i of o.patterns??[])Ox(t,i);return t}function Qu(e){
let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?Qu(t.out):t.type==="catch"?Qu(t.innerType):e._zod.optin}function wf(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let m=e.
get(t)?.def;if(!m)return t;let y=wf(e,m,n);return y===m?t:y}for(let m of["anyOf","oneOf"]){let y=t[m];if(!Array.isArray(y))continue;let v=y.map(E=>wf(e,E,n));v.some((E,T)=>E!==y[T])&&(t={...t,[m]:v})}
let r=Array.isArray(t.type)?t.type:[t.type],o=!r.includes("string")&&r.some(m=>m==="number"||m==="integer"),i=t.enum??(t.const!==void 0?[t.const]:void 0);if(!o&&!i?.some(m=>typeof m=="number"))return t;
let{minimum:s,maximum:u,exclusiveMinimum:a,exclusiveMaximum:c,multipleOf:l,format:f,id:d,...p}=t;return p.enum?p.enum=p.enum.map(m=>typeof m=="number"?String(m):m):typeof p.const=="number"&&(p.const=String(
p.const)),o&&(p.type="string",i||(p.pattern=(r.includes("number")?_i:Ll).source)),p}function nR(e){let t=new Map;for(let r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);let n=new Map;for(let r of xf.
get(e)??[]){let o=e.seen.get(r),i=(o?.def??o?.schema)?.propertyNames;if(!i||i===!0||n.has(i))continue;let s=wf(t,i,new Set);s!==i&&n.set(i,s)}if(n.size)for(let r of e.seen.values())for(let o of[r.schema,
r.def]){let i=o&&n.get(o.propertyNames);i&&(o.propertyNames=i)}}function Qx(e,t,n,r,o){let i=!1,s=JSON.stringify(e,(u,a)=>typeof a!="bigint"?a:(i=!0,null));return i?(Ut(t,n,r,o,"BigInt defaults cannot\
 be represented in JSON Schema"),bf):JSON.parse(s)}var po,mo,Sx,zx,Ox,Tx,Ix,$x,Ax,Ex,QI,eR,tR,Rx,Px,Cx,Nx,Lx,Dx,jx,Fx,Mx,Zx,Ux,Bx,qx,Vx,Hx,Gx,Wx,Jx,xf,Kx,Xx,Yx,bf,eb,tb,nb,rb,ob,kf,ib=U(()=>{wi();Jl();
Yu();ft();po=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},mo=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},Sx=(e,t)=>{po(e,"minimum",t),mo(e,"maximum",t)},zx=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},Ox=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},Tx=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},Ix=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},$x=(e,t)=>po(e,"minimum",t.minimum),Ax=(e,t)=>mo(e,"maximum",t.maximum),Ex=e=>(t,n)=>{Ix(t,n.format);let[r,o]=e[n.format];po(t,"minimum",r),mo(t,"maximum",o)},QI={greater_than:(e,t)=>po(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>mo(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>zx(e,t.value),number_format:Ex(hi),bigint_format:Ex(Su),min_length:$x,
max_length:Ax,length_equals:(e,t)=>Sx(e,t.length),min_size:$x,max_size:Ax,size_equals:(e,t)=>Sx(e,t.size),string_format:(e,t)=>{Ix(e,t.format),t.pattern&&Ox(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>Tx(e,t.mime)};eR={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
tR=new Map([[ql,jv],[Mu,Fv]]),Rx=e=>tR.get(e)??e,Px=(e,t,n,r)=>{let o=n;o.type="string";let{minimum:i,maximum:s,format:u,patterns:a,contentEncoding:c,laxFormat:l}=Be(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),u&&(o.format=eR[u]??u,o.format===""&&delete o.format,(u==="time"||l)&&delete o.format),c&&(o.contentEncoding=c),a&&a.size>0){let f=[...a].map(Rx);f.length===1?o.
pattern=f[0].source:f.length>1&&(o.allOf=[...f.map(d=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:d.source}))])}},Cx=(e,t,n,r)=>{let o=n,{minimum:i,
maximum:s,multipleOf:u,exclusiveMaximum:a,exclusiveMinimum:c,isInt:l}=Be(e);o.type=l?"integer":"number";let f=typeof c=="number"&&c>=(i??Number.NEGATIVE_INFINITY),d=typeof a=="number"&&a<=(s??Number.POSITIVE_INFINITY),
p=t.target==="draft-04"||t.target==="openapi-3.0";if(f?p?(o.minimum=c,o.exclusiveMinimum=!0):o.exclusiveMinimum=c:typeof i=="number"&&(o.minimum=i),d?p?(o.maximum=a,o.exclusiveMaximum=!0):o.exclusiveMaximum=
a:typeof s=="number"&&(o.maximum=s),u){let m=new Set;for(let E of u)Number.isFinite(E)&&E!==0?m.add(Math.abs(E)):Ut(e,t,o,r,`A multipleOf divisor of ${E} cannot be represented in JSON Schema`);let[y,...v]=m;
y!==void 0&&(o.multipleOf=y),v.length&&(o.allOf=[...o.allOf??[],...v.map(E=>({multipleOf:E}))])}},Nx=(e,t,n,r)=>{n.type="boolean"},Lx=(e,t,n,r)=>{Ut(e,t,n,r,"BigInt cannot be represented in JSON Schem\
a")},Dx=(e,t,n,r)=>{t.target==="openapi-3.0"?(n.type="string",n.nullable=!0,n.enum=[null]):n.type="null"},jx=(e,t,n,r)=>{n.not={}},Fx=(e,t,n,r)=>{},Mx=(e,t,n,r)=>{},Zx=(e,t,n,r)=>{Ut(e,t,n,r,"Date can\
not be represented in JSON Schema")},Ux=(e,t,n,r)=>{let o=e._zod.def,i=no(o.entries);if(i.length===0){n.not={};return}i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&
(n.type="string"),n.enum=i},Bx=(e,t,n,r)=>{let o=e._zod.def;if(o.values.length===0){n.not={};return}let i=[];for(let s of o.values)if(s===void 0){if(Ut(e,t,n,r,"Literal `undefined` cannot be represent\
ed in JSON Schema"))return}else if(typeof s=="bigint"){if(Ut(e,t,n,r,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(s))}else i.push(s);if(i.length!==0)if(i.length===1){let s=i[0];
n.type=s===null?"null":typeof s,t.target==="draft-04"||t.target==="openapi-3.0"?n.enum=[s]:n.const=s}else i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="str\
ing"),i.every(s=>typeof s=="boolean")&&(n.type="boolean"),i.every(s=>s===null)&&(n.type="null"),n.enum=i},qx=(e,t,n,r)=>{Ut(e,t,n,r,"Custom types cannot be represented in JSON Schema")},Vx=(e,t,n,r)=>{
Ut(e,t,n,r,"Transforms cannot be represented in JSON Schema")},Hx=(e,t,n,r)=>{let o=n,i=e._zod.def,{minimum:s,maximum:u}=Be(e);typeof s=="number"&&(o.minItems=s),typeof u=="number"&&(o.maxItems=u),o.type=
"array",o.items=ze(i.element,t,{...r,path:[...r.path,"items"]})};Gx=(e,t,n,r)=>{let o=n,i=e._zod.def,s=i.shape;if(Object.getOwnPropertySymbols(s).length&&Ut(e,t,o,r,"Symbol keys cannot be represented \
in JSON Schema"))return;o.type="object",o.properties={};for(let c in s)bt(o.properties,c,ze(s[c],t,{...r,path:[...r.path,"properties",c]}));let a=[];for(let c of Object.keys(s)){let l=i.shape[c];(t.io===
"input"?Qu(l)===void 0:l._zod.optout===void 0)&&a.push(c)}a.length>0&&(o.required=a),i.catchall?._zod.def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=ze(i.catchall,
t,{...r,path:[...r.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},Wx=(e,t,n,r)=>{let o=e._zod.def,i=o.inclusive===!1,s=o.options.map((u,a)=>ze(u,t,{...r,path:[...r.path,
i?"oneOf":"anyOf",a]}));i?n.oneOf=s:n.anyOf=s},Jx=(e,t,n,r)=>{let o=e._zod.def,i=ze(o.left,t,{...r,path:[...r.path,"allOf",0]}),s=ze(o.right,t,{...r,path:[...r.path,"allOf",1]}),u=c=>"allOf"in c&&Object.
keys(c).length===1,a=[...u(i)?i.allOf:[i],...u(s)?s.allOf:[s]];n.allOf=a,t.intersections.push(a)};xf=new WeakMap;Kx=(e,t,n,r)=>{let o=n,i=e._zod.def;o.type="object";let s=i.keyType,u=Be(s).patterns;if(i.
mode==="loose"&&u&&u.size>0){let l=ze(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});o.patternProperties={};for(let f of u)bt(o.patternProperties,Rx(f).source,l)}else{if(t.target==="dr\
aft-07"||t.target==="draft-2020-12"){o.propertyNames=ze(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let l=xf.get(t);l||(l=[],xf.set(t,l),t.deferred.push(()=>nR(t))),l.push(e)}o.additionalProperties=
ze(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}let a=s._zod.values,c=t.io==="input"&&Qu(i.valueType)!==void 0;if(a&&!i.partial&&!c){let l=[...a].filter(f=>typeof f=="string"||typeof f==
"number");l.length>0&&(o.required=l.map(String))}},Xx=(e,t,n,r)=>{let o=e._zod.def,i=ze(o.innerType,t,r),s=t.seen.get(e);t.target==="openapi-3.0"?(s.ref=o.innerType,n.nullable=!0):n.anyOf=[i,{type:"nu\
ll"}]},Yx=(e,t,n,r)=>{let o=e._zod.def;ze(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType},bf=Symbol();eb=(e,t,n,r)=>{let o=e._zod.def;ze(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;
let s=Qx(o.defaultValue,e,t,n,r);s!==bf&&(n.default=s)},tb=(e,t,n,r)=>{let o=e._zod.def;ze(o.innerType,t,r);let i=t.seen.get(e);if(i.ref=o.innerType,t.io!=="input")return;let s=Qx(o.defaultValue,e,t,n,
r);s!==bf&&(n._prefault=s)},nb=(e,t,n,r)=>{let o=e._zod.def;ze(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;let s;try{s=o.catchValue(void 0)}catch{Ut(e,t,n,r,"Dynamic catch values are not su\
pported in JSON Schema");return}n.default=s},rb=(e,t,n,r)=>{let o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io==="input"?i?o.out:o.in:o.out;ze(s,t,r);let u=t.seen.get(e);u.ref=s},ob=(e,t,n,r)=>{
let o=e._zod.def;ze(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType,n.readOnly=!0},kf=(e,t,n,r)=>{let o=e._zod.def;ze(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType}});var sb=U(()=>{});var Ot=U(()=>{ar();bv();pv();Jl();Aw();Cu();Zl();ft();wi();ef();nf();Ml();Rw();yx();Yu();sb()});var Sf=U(()=>{Ot()});function ea(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(
this,t,{value:r,configurable:!0,writable:!0})}})}var ub,lR,kt,$f=U(()=>{Ot();Ot();ft();ub=new WeakSet([Object.prototype,Error.prototype]);lR=(e,t)=>{fv.init(e,t),e.name="ZodError";let n=Object.getPrototypeOf(
e);ub.has(n)||(ub.add(n),ea(n,"format",r=>o=>Il(r,o)),ea(n,"flatten",r=>o=>Tl(r,o)),ea(n,"addIssue",r=>o=>{r.issues.push(o),r.message=JSON.stringify(r.issues,ro,2)}),ea(n,"addIssues",r=>o=>{r.issues.push(
...o),r.message=JSON.stringify(r.issues,ro,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},kt=$("ZodError",lR,void 0,{Parent:Error})});var ab,cb,lb,fb,pb,db,mb,hb,gb,yb,vb,_b,Af=U(()=>{Ot();$f();Ot();ab=Ou(kt),cb=Tu(kt),lb=Iu(kt),fb=Ru(kt),pb=mv(kt),db=hv(kt),mb=gv(kt),hb=yv(kt),gb=vv(kt),yb=_v(kt),vb=wv(kt),_b=xv(kt)});function pR(){pt.localeError||dt(Ew())}function na(){pt.memoizer||dt({memoizer:Ql()})}function g(e){return Pw(zf,e)}function Ab(e){return rf($b,e)}function oe(e){return nx(ra,e)}function wb(e){return ox(
TR,e)}function le(e){return ix(Of,e)}function zb(e){return ax(IR,e)}function Ob(){return cx(RR)}function ve(){return lx(PR)}function NR(e){return fx(CR,e)}function G(e,t){return dx(LR,e,t)}function P(e,t){
let n={type:"object",shape:e??{},...V.normalizeParams(t)};return new Ib(n)}function Ce(e,t){return new Ib({type:"object",shape:e,catchall:ve(),...V.normalizeParams(t)})}function me(e,t){return new Rb(
{type:"union",options:e,...V.normalizeParams(t)})}function Tf(e,t,n){return new DR({type:"union",options:t,discriminator:e,...V.normalizeParams(n)})}function oa(e,t){return new jR({type:"intersection",
left:e,right:t})}function qe(e,t,n){return!t||!t._zod?new xb({type:"record",keyType:g(),valueType:e,...V.normalizeParams(t)}):new xb({type:"record",keyType:e,valueType:t,...V.normalizeParams(n)})}function mt(e,t){
let n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new Ef({type:"enum",entries:n,...V.normalizeParams(t)})}function j(e,t){return new FR({type:"literal",values:Array.isArray(e)?e:[e],
...V.normalizeParams(t)})}function Pb(e){return new MR({type:"transform",transform:e})}function _e(e){return new Cb({type:"optional",innerType:e})}function ZR(e){return new Nb({type:"optional",innerType:e})}
function bb(e){return new UR({type:"nullable",innerType:e})}function qR(e,t){return new BR({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}function HR(e,t){
return new VR({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}function GR(e,t){return new Lb({type:"nonoptional",innerType:e,...V.normalizeParams(t)})}
function JR(e,t){return new WR({type:"catch",innerType:e,catchValue:typeof t=="function"?t:V.constantCatch(t)})}function kb(e,t){return new Db({type:"pipe",in:e,out:t})}function YR(e){return new XR({type:"\
readonly",innerType:e})}function Fb(e,t){return mx(jb,e??(()=>!0),t)}function QR(e,t={}){return hx(jb,e,t)}function e1(e,t){return gx(e,t)}function If(e,t){return new KR({type:"pipe",in:Pb(e),out:t})}
var ce,Sb,zf,xe,Ei,zi,Oi,Ti,dR,mR,ta,$b,hR,gR,yR,vR,_R,wR,xR,bR,kR,SR,$R,AR,ER,zR,OR,ra,TR,Of,Eb,IR,RR,PR,CR,Tb,LR,Ib,Rb,DR,jR,xb,Ef,FR,MR,Cb,Nb,UR,BR,VR,Lb,WR,Db,KR,XR,jb,Ii=U(()=>{Ot();Ot();ib();Yu();
zw();Sf();Af();ce=$("ZodType",(e,t)=>(pR(),ae.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(V.mergeDefs(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{
_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return tt(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){
return this.check(QR(e,t))},superRefine(e,t){return this.check(e1(e,t))},overwrite(e){return this.check(Cn(e))},optional(){return _e(this)},exactOptional(){return ZR(this)},nullable(){return bb(this)},
nullish(){return _e(bb(this))},nonoptional(e){return GR(this,e)},array(){return G(this)},or(e){return me([this,e])},and(e){return oa(this,e)},transform(e){return kb(this,Pb(e))},default(e){return qR(this,
e)},prefault(e){return HR(this,e)},catch(e){return JR(this,e)},pipe(e){return kb(this,e)},readonly(){return YR(this)},describe(e){let t=this.clone();return Pn.add(t,{description:e}),t},meta(...e){if(e.
length===0)return Pn.get(this);let t=this.clone();return Pn.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.
length===0?e(this):e(this,...t)},get"~standard"(){return V.hide(this,"~standard",{...Bl(this),jsonSchema:{input:Ai(this,"input"),output:Ai(this,"output")}})},set"~standard"(e){V.own(this,"~standard",e)},
parse:function e(t,n){return ab(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await cb(this,t,n,{callee:e})},safeParse(e,t){return lb(this,e,t)},async safeParseAsync(e,t){return fb(this,
e,t)},get spa(){return this?.safeParseAsync},set spa(e){V.own(this,"spa",e)},validate(e,t){return Rl(this,e,t)},validateAsync(e,t){return Pl(this,e,t)},encode:function e(t,n){return pb(this,t,n,{callee:e})},
decode:function e(t,n){return db(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await mb(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await hb(this,t,n,{callee:e})},safeEncode(e,t){
return gb(this,e,t)},safeDecode(e,t){return yb(this,e,t)},async safeEncodeAsync(e,t){return vb(this,e,t)},async safeDecodeAsync(e,t){return _b(this,e,t)},toJSONSchema(e){return kx(this,{})(e)},get description(){
return Pn.get(this)?.description},get _def(){return this._zod.def}}),Sb=$("_ZodString",(e,t)=>{Fu.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Px(e,n,r,o)},V.derived({format:e=>Be(e).format??
null,minLength:e=>Be(e).minimum??null,maxLength:e=>Be(e).maximum??null},{regex(...e){return this.check(of(...e))},includes(...e){return this.check(af(...e))},startsWith(...e){return this.check(cf(...e))},
endsWith(...e){return this.check(lf(...e))},min(...e){return this.check(fo(...e))},max(...e){return this.check(Ku(...e))},length(...e){return this.check(Xu(...e))},nonempty(...e){return this.check(fo(
1,...e))},lowercase(e){return this.check(sf(e))},uppercase(e){return this.check(uf(e))},trim(){return this.check(pf())},normalize(...e){return this.check(ff(...e))},toLowerCase(){return this.check(df())},
toUpperCase(){return this.check(mf())},slugify(){return this.check(hf())}})),zf=$("ZodString",(e,t)=>{Fu.init(e,t),Sb.init(e,t)},{email(e){return this.check(Nw(dR,e))},url(e){return this.check(rf($b,e))},
jwt(e){return this.check(tx(OR,e))},emoji(e){return this.check(Zw(hR,e))},guid(e){return this.check(Lw(mR,e))},uuid(e){return this.check(Dw(ta,e))},uuidv4(e){return this.check(jw(ta,e))},uuidv6(e){return this.
check(Fw(ta,e))},uuidv7(e){return this.check(Mw(ta,e))},nanoid(e){return this.check(Uw(gR,e))},cuid(e){return this.check(Bw(yR,e))},cuid2(e){return this.check(qw(vR,e))},ulid(e){return this.check(Vw(_R,
e))},base64(e){return this.check(Yw(AR,e))},base64url(e){return this.check(Qw(ER,e))},xid(e){return this.check(Hw(wR,e))},ksuid(e){return this.check(Gw(xR,e))},ipv4(e){return this.check(Ww(bR,e))},ipv6(e){
return this.check(Jw(kR,e))},cidrv4(e){return this.check(Kw(SR,e))},cidrv6(e){return this.check(Xw($R,e))},e164(e){return this.check(ex(zR,e))},datetime(e){return this.check(Hu(Ei,e))},date(e){return this.
check(Gu(zi,e))},time(e){return this.check(Wu(Oi,e))},duration(e){return this.check(Ju(Ti,e))}});xe=$("ZodStringFormat",(e,t)=>{de.init(e,t),Sb.init(e,t)}),Ei=$("ZodISODateTime",(e,t)=>{L_.init(e,t),xe.
init(e,t)}),zi=$("ZodISODate",(e,t)=>{D_.init(e,t),xe.init(e,t)}),Oi=$("ZodISOTime",(e,t)=>{j_.init(e,t),xe.init(e,t)}),Ti=$("ZodISODuration",(e,t)=>{F_.init(e,t),xe.init(e,t)}),dR=$("ZodEmail",(e,t)=>{
$_.init(e,t),xe.init(e,t)}),mR=$("ZodGUID",(e,t)=>{k_.init(e,t),xe.init(e,t)}),ta=$("ZodUUID",(e,t)=>{S_.init(e,t),xe.init(e,t)}),$b=$("ZodURL",(e,t)=>{z_.init(e,t),xe.init(e,t)});hR=$("ZodEmoji",(e,t)=>{
O_.init(e,t),xe.init(e,t)}),gR=$("ZodNanoID",(e,t)=>{T_.init(e,t),xe.init(e,t)}),yR=$("ZodCUID",(e,t)=>{I_.init(e,t),xe.init(e,t)}),vR=$("ZodCUID2",(e,t)=>{R_.init(e,t),xe.init(e,t)}),_R=$("ZodULID",(e,t)=>{
P_.init(e,t),xe.init(e,t)}),wR=$("ZodXID",(e,t)=>{C_.init(e,t),xe.init(e,t)}),xR=$("ZodKSUID",(e,t)=>{N_.init(e,t),xe.init(e,t)}),bR=$("ZodIPv4",(e,t)=>{M_.init(e,t),xe.init(e,t)}),kR=$("ZodIPv6",(e,t)=>{
U_.init(e,t),xe.init(e,t)}),SR=$("ZodCIDRv4",(e,t)=>{B_.init(e,t),xe.init(e,t)}),$R=$("ZodCIDRv6",(e,t)=>{q_.init(e,t),xe.init(e,t)}),AR=$("ZodBase64",(e,t)=>{H_.init(e,t),xe.init(e,t)}),ER=$("ZodBase\
64URL",(e,t)=>{G_.init(e,t),xe.init(e,t)}),zR=$("ZodE164",(e,t)=>{W_.init(e,t),xe.init(e,t)}),OR=$("ZodJWT",(e,t)=>{J_.init(e,t),xe.init(e,t)}),ra=$("ZodNumber",(e,t)=>{Vl.init(e,t),ce.init(e,t),e._zod.
processJSONSchema=(n,r,o)=>Cx(e,n,r,o),e.isFinite=!0},V.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=Be(e);return Math.max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{
let{maximum:t,exclusiveMaximum:n}=Be(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:n}=Be(e);return!!t||!!n?.some(Number.isSafeInteger)},
format:e=>Be(e).format??null},{gt(e,t){return this.check(lo(e,t))},gte(e,t){return this.check(hn(e,t))},min(e,t){return this.check(hn(e,t))},lt(e,t){return this.check(co(e,t))},lte(e,t){return this.check(
mn(e,t))},max(e,t){return this.check(mn(e,t))},int(e){return this.check(wb(e))},safe(e){return this.check(wb(e))},positive(e){return this.check(lo(0,e))},nonnegative(e){return this.check(hn(0,e))},negative(e){
return this.check(co(0,e))},nonpositive(e){return this.check(mn(0,e))},multipleOf(e,t){return this.check(Si(e,t))},step(e,t){return this.check(Si(e,t))},finite(){return this}}));TR=$("ZodNumberFormat",
(e,t)=>{K_.init(e,t),ra.init(e,t)});Of=$("ZodBoolean",(e,t)=>{X_.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Nx(e,n,r,o)});Eb=$("ZodBigInt",(e,t)=>{Y_.init(e,t),ce.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Lx(e,n,r,o)},V.derived({minValue:e=>Be(e).minimum??null,maxValue:e=>Be(e).maximum??null,format:e=>Be(e).format??null},{gte(e,t){return this.check(hn(e,t))},min(e,t){return this.check(hn(e,t))},
gt(e,t){return this.check(lo(e,t))},lt(e,t){return this.check(co(e,t))},lte(e,t){return this.check(mn(e,t))},max(e,t){return this.check(mn(e,t))},positive(e){return this.check(lo(BigInt(0),e))},negative(e){
return this.check(co(BigInt(0),e))},nonpositive(e){return this.check(mn(BigInt(0),e))},nonnegative(e){return this.check(hn(BigInt(0),e))},multipleOf(e,t){return this.check(Si(e,t))}})),IR=$("ZodNull",
(e,t)=>{Q_.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Dx(e,n,r,o)});RR=$("ZodAny",(e,t)=>{ew.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Fx(e,n,r,o)});PR=$("ZodUnknown",(e,t)=>{
tw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Mx(e,n,r,o)});CR=$("ZodNever",(e,t)=>{nw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>jx(e,n,r,o)});Tb=$("ZodDate",(e,t)=>{rw.init(
e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Zx(e,n,r,o),e.min=(n,r)=>e.check(hn(n,r)),e.max=(n,r)=>e.check(mn(n,r))},V.derived({minDate:e=>{let{minimum:t}=Be(e);return t?new Date(t):null},maxDate:e=>{
let{maximum:t}=Be(e);return t?new Date(t):null}},{})),LR=$("ZodArray",(e,t)=>{na(),ow.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Hx(e,n,r,o),e.element=t.element},{min(e,t){return this.check(
fo(e,t))},nonempty(e){return this.check(fo(1,e))},max(e,t){return this.check(Ku(e,t))},length(e,t){return this.check(Xu(e,t))},unwrap(){return this.element}});Ib=$("ZodObject",(e,t)=>{na(),uw.init(e,t),
ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Gx(e,n,r,o),V.installLazyProp(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return mt(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(V.mergeDefs(
this._zod.def,{catchall:e}))},passthrough(){return this.clone(V.mergeDefs(this._zod.def,{catchall:ve()}))},loose(){return this.clone(V.mergeDefs(this._zod.def,{catchall:ve()}))},strict(){return this.clone(
V.mergeDefs(this._zod.def,{catchall:NR()}))},strip(){return this.clone(V.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return V.extend(this,e)},safeExtend(e){return V.safeExtend(this,e)},merge(e){
return V.merge(this,e)},pick(e){return V.pick(this,e)},omit(e){return V.omit(this,e)},partial(...e){return V.partial(Cb,this,e[0])},exactPartial(...e){return V.partial(Nb,this,e[0],"exactPartial")},required(...e){
return V.required(Lb,this,e[0])}});Rb=$("ZodUnion",(e,t)=>{Hl.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Wx(e,n,r,o),e.options=t.options});DR=$("ZodDiscriminatedUnion",(e,t)=>{Rb.init(e,
t),aw.init(e,t)});jR=$("ZodIntersection",(e,t)=>{cw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Jx(e,n,r,o)});xb=$("ZodRecord",(e,t)=>{na(),lw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Kx(e,n,r,o),e.keyType=t.keyType,e.valueType=t.valueType});Ef=$("ZodEnum",(e,t)=>{fw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,o,i)=>Ux(e,r,o,i),e.enum=t.entries,e.options=[...e._zod.
values];let n=new Set(Object.keys(t.entries));e.extract=(r,o)=>{let i={};for(let s of r)if(n.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new Ef({...t,checks:[],...V.
normalizeParams(o),entries:i})},e.exclude=(r,o)=>{let i={...t.entries};for(let s of r)if(n.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new Ef({...t,checks:[],...V.normalizeParams(
o),entries:i})}});FR=$("ZodLiteral",(e,t)=>{pw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Bx(e,n,r,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>
1)throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});MR=$("ZodTransform",(e,t)=>{na(),dw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Vx(e,n,r,o),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new uo(e.constructor.name);n.addIssue=i=>{if(typeof i=="string")n.issues.push(V.issue(i,n.value,t));else{let s=i;s.fatal&&(s.
continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),s.inst??(s.inst=e),n.issues.push(V.issue(s))}};let o=t.transform(n.value,n);return o instanceof Promise?o.then(i=>(n.value=i,n)):(n.
value=o,n)}});Cb=$("ZodOptional",(e,t)=>{Gl.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>kf(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});Nb=$("ZodExactOptional",(e,t)=>{mw.init(e,t),ce.init(
e,t),e._zod.processJSONSchema=(n,r,o)=>kf(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});UR=$("ZodNullable",(e,t)=>{hw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Xx(e,n,r,o),e.unwrap=()=>e.
_zod.def.innerType});BR=$("ZodDefault",(e,t)=>{gw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>eb(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});VR=$("ZodPrefault",(e,t)=>{
yw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>tb(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});Lb=$("ZodNonOptional",(e,t)=>{vw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Yx(
e,n,r,o),e.unwrap=()=>e._zod.def.innerType});WR=$("ZodCatch",(e,t)=>{_w.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>nb(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});
Db=$("ZodPipe",(e,t)=>{Wl.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>rb(e,n,r,o),e.in=t.in,e.out=t.out});KR=$("ZodPreprocess",(e,t)=>{Db.init(e,t),ww.init(e,t)}),XR=$("ZodReadonly",(e,t)=>{
xw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>ob(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});jb=$("ZodCustom",(e,t)=>{bw.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,r,o)=>qx(e,n,
r,o)})});var Zb,Mb,Ub=U(()=>{Zb={invalid_type:"invalid_type",too_big:"too_big",too_small:"too_small",invalid_format:"invalid_format",not_multiple_of:"not_multiple_of",unrecognized_keys:"unrecognized_keys",invalid_union:"\
invalid_union",invalid_key:"invalid_key",invalid_element:"invalid_element",invalid_value:"invalid_value",custom:"custom"};Mb||(Mb={})});var ia={};wr(ia,{ZodISODate:()=>zi,ZodISODateTime:()=>Ei,ZodISODuration:()=>Ti,ZodISOTime:()=>Oi,date:()=>r1,datetime:()=>n1,duration:()=>i1,time:()=>o1});function n1(e){return Hu(Ei,e)}function r1(e){
return Gu(zi,e)}function o1(e){return Wu(Oi,e)}function i1(e){return Ju(Ti,e)}var Bb=U(()=>{Ot();Ii();Ii()});var sa={};wr(sa,{bigint:()=>c1,boolean:()=>a1,date:()=>l1,number:()=>u1,string:()=>s1});function s1(e){return Cw(zf,e)}function u1(e){return rx(ra,e)}function a1(e){return sx(Of,e)}function c1(e){return ux(
Eb,e)}function l1(e){return px(Tb,e)}var qb=U(()=>{Ot();Ii()});var Vb=U(()=>{Ot();Ii();Sf();$f();Af();Ub();Ot();ef();Bb();qb()});var Hb=U(()=>{Vb()});var Rf=U(()=>{Hb()});function Pf(e){let t=0,n;function r(){let o=e._zod.def,i=o.type==="array"?o.element:o.valueType,s=tt(i);return s._zod.run=(u,a)=>{if(t>=Wb)return u;let c=i._zod.run(u,a);return t+=c.issues.length,c},tt(
e,{...o,[o.type==="array"?"element":"valueType"]:s})}return e._zod.run=(o,i)=>{let s=t;t=0;try{let u=(n??(n=r()))._zod.run(o,i);if(t>=Wb){u.issues.length===0&&u.issues.push({code:"custom",input:o.value});
for(let a of u.issues)Object.assign(a,{continue:!1})}return u}finally{t=s}},e}function se(e){return Pf(G(e))}function Yt(e){return Pf(qe(g(),e))}var Wb,Cf,f1,aa,Ne,Kb,Xb,sU,p1,d1,Nf,St,ca,Ve,Tt,It,He,
la,Yb,Qb,m1,Lf,e0,Jb,t0,fa,uU,n0,h1,r0,g1,Ri,go,o0,y1,v1,_1,w1,x1,b1,k1,S1,$1,i0,s0,u0,A1,E1,a0,z1,Pi,Ci,O1,Ni,c0,T1,l0,f0,p0,d0,aU,m0,h0,g0,cU,y0,v0,Df,_0,Li,yo,w0,I1,R1,P1,C1,N1,jf,L1,D1,j1,F1,M1,Z1,
U1,B1,q1,V1,H1,G1,W1,J1,K1,X1,Ff,Mf,Zf,Y1,Q1,eP,Uf,tP,nP,rP,oP,iP,x0,sP,uP,b0,lU,aP,cP,lP,fU,k0,fP,pP,dP,mP,hP,gP,yP,vP,_P,ua,wP,xP,bP,kP,SP,$P,AP,EP,zP,OP,TP,IP,RP,PP,CP,NP,LP,DP,jP,FP,MP,ZP,UP,BP,qP,
VP,HP,GP,WP,JP,KP,XP,YP,pU,dU,mU,hU,gU,yU,Bf=U(()=>{Rf();Wb=10;Cf="2025-11-25",f1="io.modelcontextprotocol/related-task",aa="2.0",Ne=Fb(e=>e!==null&&(typeof e=="object"||typeof e=="function")),Kb=me([
g(),oe().int()]),Xb=g(),sU=Ce({ttl:oe().optional(),pollInterval:oe().optional()}),p1=P({ttl:oe().optional()}),d1=P({taskId:g()}),Nf=Ce({progressToken:Kb.optional(),[f1]:d1.optional()}),St=P({_meta:Nf.
optional()}),ca=St.extend({task:p1.optional()}),Ve=P({method:g(),params:St.loose().optional()}),Tt=P({_meta:Nf.optional()}),It=P({method:g(),params:Tt.loose().optional()}),He=Ce({_meta:Nf.optional()}),
la=me([g(),oe().int()]),Yb=P({jsonrpc:j(aa),id:la,...Ve.shape}).strict(),Qb=e=>Yb.safeParse(e).success,m1=P({jsonrpc:j(aa),...It.shape}).strict(),Lf=P({jsonrpc:j(aa),id:la,result:He}).strict(),e0=e=>Lf.
safeParse(e).success;(function(e){e[e.ConnectionClosed=-32e3]="ConnectionClosed",e[e.RequestTimeout=-32001]="RequestTimeout",e[e.ParseError=-32700]="ParseError",e[e.InvalidRequest=-32600]="InvalidRequ\
est",e[e.MethodNotFound=-32601]="MethodNotFound",e[e.InvalidParams=-32602]="InvalidParams",e[e.InternalError=-32603]="InternalError",e[e.UrlElicitationRequired=-32042]="UrlElicitationRequired"})(Jb||(Jb=
{}));t0=P({jsonrpc:j(aa),id:la.optional(),error:P({code:oe().int(),message:g(),data:ve().optional()})}).strict(),fa=me([Yb,m1,Lf,t0]),uU=me([Lf,t0]),n0=He.strict(),h1=Tt.extend({requestId:la.optional(),
reason:g().optional()}),r0=It.extend({method:j("notifications/cancelled"),params:h1}),g1=P({src:g(),mimeType:g().optional(),sizes:se(g()).optional(),theme:mt(["light","dark"]).optional()}),Ri=P({icons:se(
g1).optional()}),go=P({name:g(),title:g().optional()}),o0=go.extend({...go.shape,...Ri.shape,version:g(),websiteUrl:g().optional(),description:g().optional()}),y1=oa(P({applyDefaults:le().optional()}),
qe(g(),ve())),v1=If(e=>e&&typeof e=="object"&&!Array.isArray(e)&&Object.keys(e).length===0?{form:{}}:e,oa(P({form:y1.optional(),url:Ne.optional()}),qe(g(),ve()).overwrite(({form:e,...t})=>t).optional())),
_1=Ce({list:Ne.optional(),cancel:Ne.optional(),requests:Ce({sampling:Ce({createMessage:Ne.optional()}).optional(),elicitation:Ce({create:Ne.optional()}).optional()}).optional()}),w1=Ce({list:Ne.optional(),
cancel:Ne.optional(),requests:Ce({tools:Ce({call:Ne.optional()}).optional()}).optional()}),x1=P({experimental:Yt(Ne).optional(),sampling:P({context:Ne.optional(),tools:Ne.optional()}).optional(),elicitation:v1.
optional(),roots:P({listChanged:le().optional()}).optional(),tasks:_1.optional(),extensions:Yt(Ne).optional()}),b1=St.extend({protocolVersion:g(),capabilities:x1,clientInfo:o0}),k1=Ve.extend({method:j(
"initialize"),params:b1}),S1=P({experimental:Yt(Ne).optional(),logging:Ne.optional(),completions:Ne.optional(),prompts:P({listChanged:le().optional()}).optional(),resources:P({subscribe:le().optional(),
listChanged:le().optional()}).optional(),tools:P({listChanged:le().optional()}).optional(),tasks:w1.optional(),extensions:Yt(Ne).optional()}),$1=He.extend({protocolVersion:g(),capabilities:S1,serverInfo:o0,
instructions:g().optional()}),i0=It.extend({method:j("notifications/initialized"),params:Tt.optional()}),s0=e=>i0.safeParse(e).success,u0=Ve.extend({method:j("ping"),params:St.optional()}),A1=P({progress:oe(),
total:_e(oe()),message:_e(g())}),E1=P({...Tt.shape,...A1.shape,progressToken:Kb}),a0=It.extend({method:j("notifications/progress"),params:E1}),z1=St.extend({cursor:Xb.optional()}),Pi=Ve.extend({params:z1.
optional()}),Ci=He.extend({nextCursor:Xb.optional()}),O1=mt(["working","input_required","completed","failed","cancelled"]),Ni=P({taskId:g(),status:O1,ttl:me([oe(),zb()]),createdAt:g(),lastUpdatedAt:g(),
pollInterval:_e(oe()),statusMessage:_e(g())}),c0=He.extend({task:Ni}),T1=Tt.merge(Ni),l0=It.extend({method:j("notifications/tasks/status"),params:T1}),f0=Ve.extend({method:j("tasks/get"),params:St.extend(
{taskId:g()})}),p0=He.merge(Ni),d0=Ve.extend({method:j("tasks/result"),params:St.extend({taskId:g()})}),aU=He.loose(),m0=Pi.extend({method:j("tasks/list")}),h0=Ci.extend({tasks:se(Ni)}),g0=Ve.extend({
method:j("tasks/cancel"),params:St.extend({taskId:g()})}),cU=He.merge(Ni),y0=P({uri:g(),mimeType:_e(g()),_meta:qe(g(),ve()).optional()}),v0=y0.extend({text:g()}),Df=g().refine(e=>{try{return atob(e),!0}catch{
return!1}},{message:"Invalid Base64 string"}),_0=y0.extend({blob:Df}),Li=mt(["user","assistant"]),yo=P({audience:se(Li).optional(),priority:oe().min(0).max(1).optional(),lastModified:ia.datetime({offset:!0}).
optional()}),w0=P({...go.shape,...Ri.shape,uri:g(),description:_e(g()),mimeType:_e(g()),size:_e(oe()),annotations:yo.optional(),_meta:_e(Ce({}))}),I1=P({...go.shape,...Ri.shape,uriTemplate:g(),description:_e(
g()),mimeType:_e(g()),annotations:yo.optional(),_meta:_e(Ce({}))}),R1=Pi.extend({method:j("resources/list")}),P1=Ci.extend({resources:se(w0)}),C1=Pi.extend({method:j("resources/templates/list")}),N1=Ci.
extend({resourceTemplates:se(I1)}),jf=St.extend({uri:g()}),L1=jf,D1=Ve.extend({method:j("resources/read"),params:L1}),j1=He.extend({contents:se(me([v0,_0]))}),F1=It.extend({method:j("notifications/res\
ources/list_changed"),params:Tt.optional()}),M1=jf,Z1=Ve.extend({method:j("resources/subscribe"),params:M1}),U1=jf,B1=Ve.extend({method:j("resources/unsubscribe"),params:U1}),q1=Tt.extend({uri:g()}),V1=
It.extend({method:j("notifications/resources/updated"),params:q1}),H1=P({name:g(),description:_e(g()),required:_e(le())}),G1=P({...go.shape,...Ri.shape,description:_e(g()),arguments:_e(se(H1)),_meta:_e(
Ce({}))}),W1=Pi.extend({method:j("prompts/list")}),J1=Ci.extend({prompts:se(G1)}),K1=St.extend({name:g(),arguments:Yt(g()).optional()}),X1=Ve.extend({method:j("prompts/get"),params:K1}),Ff=P({type:j("\
text"),text:g(),annotations:yo.optional(),_meta:qe(g(),ve()).optional()}),Mf=P({type:j("image"),data:Df,mimeType:g(),annotations:yo.optional(),_meta:qe(g(),ve()).optional()}),Zf=P({type:j("audio"),data:Df,
mimeType:g(),annotations:yo.optional(),_meta:qe(g(),ve()).optional()}),Y1=P({type:j("tool_use"),name:g(),id:g(),input:qe(g(),ve()),_meta:qe(g(),ve()).optional()}),Q1=P({type:j("resource"),resource:me(
[v0,_0]),annotations:yo.optional(),_meta:qe(g(),ve()).optional()}),eP=w0.extend({type:j("resource_link")}),Uf=me([Ff,Mf,Zf,eP,Q1]),tP=P({role:Li,content:Uf}),nP=He.extend({description:g().optional(),messages:se(
tP)}),rP=It.extend({method:j("notifications/prompts/list_changed"),params:Tt.optional()}),oP=P({title:g().optional(),readOnlyHint:le().optional(),destructiveHint:le().optional(),idempotentHint:le().optional(),
openWorldHint:le().optional()}),iP=P({taskSupport:mt(["required","optional","forbidden"]).optional()}),x0=P({...go.shape,...Ri.shape,description:g().optional(),inputSchema:P({type:j("object"),properties:Yt(
Ne).optional(),required:se(g()).optional()}).catchall(ve()),outputSchema:P({type:j("object"),properties:Yt(Ne).optional(),required:se(g()).optional()}).catchall(ve()).optional(),annotations:oP.optional(),
execution:iP.optional(),_meta:qe(g(),ve()).optional()}),sP=Pi.extend({method:j("tools/list")}),uP=Ci.extend({tools:se(x0)}),b0=He.extend({content:se(Uf).default([]),structuredContent:qe(g(),ve()).optional(),
isError:le().optional()}),lU=b0.or(He.extend({toolResult:ve()})),aP=ca.extend({name:g(),arguments:qe(g(),ve()).optional()}),cP=Ve.extend({method:j("tools/call"),params:aP}),lP=It.extend({method:j("not\
ifications/tools/list_changed"),params:Tt.optional()}),fU=P({autoRefresh:le().default(!0),debounceMs:oe().int().nonnegative().default(300)}),k0=mt(["debug","info","notice","warning","error","critical",
"alert","emergency"]),fP=St.extend({level:k0}),pP=Ve.extend({method:j("logging/setLevel"),params:fP}),dP=Tt.extend({level:k0,logger:g().optional(),data:ve()}),mP=It.extend({method:j("notifications/mes\
sage"),params:dP}),hP=P({name:g().optional()}),gP=P({hints:se(hP).optional(),costPriority:oe().min(0).max(1).optional(),speedPriority:oe().min(0).max(1).optional(),intelligencePriority:oe().min(0).max(
1).optional()}),yP=P({mode:mt(["auto","required","none"]).optional()}),vP=P({type:j("tool_result"),toolUseId:g().describe("The unique identifier for the corresponding tool call."),content:se(Uf).default(
[]),structuredContent:P({}).loose().optional(),isError:le().optional(),_meta:qe(g(),ve()).optional()}),_P=Tf("type",[Ff,Mf,Zf]),ua=Tf("type",[Ff,Mf,Zf,Y1,vP]),wP=P({role:Li,content:me([ua,se(ua)]),_meta:qe(
g(),ve()).optional()}),xP=ca.extend({messages:se(wP),modelPreferences:gP.optional(),systemPrompt:g().optional(),includeContext:mt(["none","thisServer","allServers"]).optional(),temperature:oe().optional(),
maxTokens:oe().int(),stopSequences:se(g()).optional(),metadata:Ne.optional(),tools:se(x0).optional(),toolChoice:yP.optional()}),bP=Ve.extend({method:j("sampling/createMessage"),params:xP}),kP=He.extend(
{model:g(),stopReason:_e(mt(["endTurn","stopSequence","maxTokens"]).or(g())),role:Li,content:_P}),SP=He.extend({model:g(),stopReason:_e(mt(["endTurn","stopSequence","maxTokens","toolUse"]).or(g())),role:Li,
content:me([ua,se(ua)])}),$P=P({type:j("boolean"),title:g().optional(),description:g().optional(),default:le().optional()}),AP=P({type:j("string"),title:g().optional(),description:g().optional(),minLength:oe().
optional(),maxLength:oe().optional(),format:mt(["email","uri","date","date-time"]).optional(),default:g().optional()}),EP=P({type:mt(["number","integer"]),title:g().optional(),description:g().optional(),
minimum:oe().optional(),maximum:oe().optional(),default:oe().optional()}),zP=P({type:j("string"),title:g().optional(),description:g().optional(),enum:se(g()),default:g().optional()}),OP=P({type:j("str\
ing"),title:g().optional(),description:g().optional(),oneOf:se(P({const:g(),title:g()})),default:g().optional()}),TP=P({type:j("string"),title:g().optional(),description:g().optional(),enum:se(g()),enumNames:se(
g()).optional(),default:g().optional()}),IP=me([zP,OP]),RP=P({type:j("array"),title:g().optional(),description:g().optional(),minItems:oe().optional(),maxItems:oe().optional(),items:P({type:j("string"),
enum:se(g())}),default:se(g()).optional()}),PP=P({type:j("array"),title:g().optional(),description:g().optional(),minItems:oe().optional(),maxItems:oe().optional(),items:P({anyOf:se(P({const:g(),title:g()}))}),
default:se(g()).optional()}),CP=me([RP,PP]),NP=me([TP,IP,CP]),LP=me([NP,$P,AP,EP]),DP=ca.extend({mode:j("form").optional(),message:g(),requestedSchema:P({type:j("object"),properties:Yt(LP),required:se(
g()).optional()})}),jP=ca.extend({mode:j("url"),message:g(),elicitationId:g(),url:g().url()}),FP=me([DP,jP]),MP=Ve.extend({method:j("elicitation/create"),params:FP}),ZP=Tt.extend({elicitationId:g()}),
UP=It.extend({method:j("notifications/elicitation/complete"),params:ZP}),BP=He.extend({action:mt(["accept","decline","cancel"]),content:If(e=>e===null?void 0:e,Yt(me([g(),oe(),le(),se(g())])).optional())}),
qP=P({type:j("ref/resource"),uri:g()}),VP=P({type:j("ref/prompt"),name:g()}),HP=St.extend({ref:me([VP,qP]),argument:P({name:g(),value:g()}),context:P({arguments:Yt(g()).optional()}).optional()}),GP=Ve.
extend({method:j("completion/complete"),params:HP}),WP=He.extend({completion:Ce({values:Pf(G(g()).max(100)),total:_e(oe().int()),hasMore:_e(le())})}),JP=P({uri:g().startsWith("file://"),name:g().optional(),
_meta:qe(g(),ve()).optional()}),KP=Ve.extend({method:j("roots/list"),params:St.optional()}),XP=He.extend({roots:se(JP)}),YP=It.extend({method:j("notifications/roots/list_changed"),params:Tt.optional()}),
pU=me([u0,k1,GP,pP,X1,W1,R1,C1,D1,Z1,B1,cP,sP,f0,d0,m0,g0]),dU=me([r0,a0,i0,YP,l0]),mU=me([n0,kP,SP,BP,XP,p0,h0,c0]),hU=me([u0,bP,MP,KP,f0,d0,m0,g0]),gU=me([r0,a0,mP,V1,F1,lP,rP,l0,UP]),yU=me([n0,$1,WP,
nP,J1,P1,N1,j1,b0,uP,p0,h0,c0])});async function QP(e){return(await qf).getRandomValues(new Uint8Array(e))}async function eC(e){let t="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~",n=Math.pow(2,8)-Math.pow(2,8)%t.
length,r="";for(;r.length<e;){let o=await QP(e-r.length);for(let i of o)i<n&&(r+=t[i%t.length])}return r}async function tC(e){return await eC(e)}async function nC(e){let t=await(await qf).subtle.digest(
"SHA-256",new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(t))).replace(/\//g,"_").replace(/\+/g,"-").replace(/=/g,"")}async function Vf(e){if(e||(e=43),e<43||e>128)throw`\
Expected a length between 43 and 128. Received ${e}.`;let t=await tC(e),n=await nC(t);return{code_verifier:t,code_challenge:n}}var qf,S0=U(()=>{qf=globalThis.crypto?.webcrypto??globalThis.crypto??Promise.resolve().then(()=>Qt(require("node:crypto"),1)).
then(e=>e.webcrypto)});var Ge,A0,Hf,rC,E0,z0,O0,$0,oC,iC,T0,wU,xU,Gf=U(()=>{Rf();Ge=Ab().superRefine((e,t)=>{if(!URL.canParse(e))return t.addIssue({code:Zb.custom,message:"URL must be parseable",fatal:!0}),El}).refine(e=>{let t=new URL(
e);return t.protocol!=="javascript:"&&t.protocol!=="data:"&&t.protocol!=="vbscript:"},{message:"URL cannot use javascript:, data:, or vbscript: scheme"}),A0=Ce({resource:g().url(),authorization_servers:G(
Ge).optional(),jwks_uri:g().url().optional(),scopes_supported:G(g()).optional(),bearer_methods_supported:G(g()).optional(),resource_signing_alg_values_supported:G(g()).optional(),resource_name:g().optional(),
resource_documentation:g().optional(),resource_policy_uri:g().url().optional(),resource_tos_uri:g().url().optional(),tls_client_certificate_bound_access_tokens:le().optional(),authorization_details_types_supported:G(
g()).optional(),dpop_signing_alg_values_supported:G(g()).optional(),dpop_bound_access_tokens_required:le().optional()}),Hf=Ce({issuer:g(),authorization_endpoint:Ge,token_endpoint:Ge,registration_endpoint:Ge.
optional(),scopes_supported:G(g()).optional(),response_types_supported:G(g()),response_modes_supported:G(g()).optional(),grant_types_supported:G(g()).optional(),token_endpoint_auth_methods_supported:G(
g()).optional(),token_endpoint_auth_signing_alg_values_supported:G(g()).optional(),service_documentation:Ge.optional(),revocation_endpoint:Ge.optional(),revocation_endpoint_auth_methods_supported:G(g()).
optional(),revocation_endpoint_auth_signing_alg_values_supported:G(g()).optional(),introspection_endpoint:g().optional(),introspection_endpoint_auth_methods_supported:G(g()).optional(),introspection_endpoint_auth_signing_alg_values_supported:G(
g()).optional(),code_challenge_methods_supported:G(g()).optional(),client_id_metadata_document_supported:le().optional()}),rC=Ce({issuer:g(),authorization_endpoint:Ge,token_endpoint:Ge,userinfo_endpoint:Ge.
optional(),jwks_uri:Ge,registration_endpoint:Ge.optional(),scopes_supported:G(g()).optional(),response_types_supported:G(g()),response_modes_supported:G(g()).optional(),grant_types_supported:G(g()).optional(),
acr_values_supported:G(g()).optional(),subject_types_supported:G(g()),id_token_signing_alg_values_supported:G(g()),id_token_encryption_alg_values_supported:G(g()).optional(),id_token_encryption_enc_values_supported:G(
g()).optional(),userinfo_signing_alg_values_supported:G(g()).optional(),userinfo_encryption_alg_values_supported:G(g()).optional(),userinfo_encryption_enc_values_supported:G(g()).optional(),request_object_signing_alg_values_supported:G(
g()).optional(),request_object_encryption_alg_values_supported:G(g()).optional(),request_object_encryption_enc_values_supported:G(g()).optional(),token_endpoint_auth_methods_supported:G(g()).optional(),
token_endpoint_auth_signing_alg_values_supported:G(g()).optional(),display_values_supported:G(g()).optional(),claim_types_supported:G(g()).optional(),claims_supported:G(g()).optional(),service_documentation:g().
optional(),claims_locales_supported:G(g()).optional(),ui_locales_supported:G(g()).optional(),claims_parameter_supported:le().optional(),request_parameter_supported:le().optional(),request_uri_parameter_supported:le().
optional(),require_request_uri_registration:le().optional(),op_policy_uri:Ge.optional(),op_tos_uri:Ge.optional(),client_id_metadata_document_supported:le().optional()}),E0=P({...rC.shape,...Hf.pick({code_challenge_methods_supported:!0}).
shape}),z0=P({access_token:g(),id_token:g().optional(),token_type:g(),expires_in:sa.number().optional(),scope:g().optional(),refresh_token:g().optional(),issuer:g().optional().catch(void 0)}).strip(),
O0=P({error:g(),error_description:g().optional(),error_uri:g().optional()}),$0=Ge.optional().or(j("").transform(()=>{})),oC=P({redirect_uris:G(Ge),token_endpoint_auth_method:g().optional(),grant_types:G(
g()).optional(),response_types:G(g()).optional(),client_name:g().optional(),client_uri:Ge.optional(),logo_uri:$0,scope:g().optional(),contacts:G(g()).optional(),tos_uri:$0,policy_uri:g().optional(),jwks_uri:Ge.
optional(),jwks:Ob().optional(),software_id:g().optional(),software_version:g().optional(),software_statement:g().optional()}).strip(),iC=P({client_id:g(),client_secret:g().optional(),client_id_issued_at:oe().
optional(),client_secret_expires_at:oe().optional(),issuer:g().optional().catch(void 0)}).strip(),T0=oC.merge(iC),wU=P({error:g(),error_description:g().optional()}).strip(),xU=P({token:g(),token_type_hint:g().
optional()}).strip()});function I0(e){let t=typeof e=="string"?new URL(e):new URL(e.href);return t.hash="",t}function R0({requestedResource:e,configuredResource:t}){let n=typeof e=="string"?new URL(e):new URL(e.href),r=typeof t==
"string"?new URL(t):new URL(t.href);if(n.origin!==r.origin||n.pathname.length<r.pathname.length)return!1;let o=n.pathname.endsWith("/")?n.pathname:n.pathname+"/",i=r.pathname.endsWith("/")?r.pathname:
r.pathname+"/";return o.startsWith(i)}var P0=U(()=>{});var Oe,Di,cr,lr,fr,ji,Fi,Mi,gn,Zi,Ui,Bi,qi,Vi,Hi,pr,Gi,Wi,C0,N0=U(()=>{Oe=class extends Error{constructor(t,n){super(t),this.errorUri=n,this.name=this.constructor.name}toResponseObject(){let t={error:this.
errorCode,error_description:this.message};return this.errorUri&&(t.error_uri=this.errorUri),t}get errorCode(){return this.constructor.errorCode}},Di=class extends Oe{};Di.errorCode="invalid_request";cr=
class extends Oe{};cr.errorCode="invalid_client";lr=class extends Oe{};lr.errorCode="invalid_grant";fr=class extends Oe{};fr.errorCode="unauthorized_client";ji=class extends Oe{};ji.errorCode="unsuppo\
rted_grant_type";Fi=class extends Oe{};Fi.errorCode="invalid_scope";Mi=class extends Oe{};Mi.errorCode="access_denied";gn=class extends Oe{};gn.errorCode="server_error";Zi=class extends Oe{};Zi.errorCode=
"temporarily_unavailable";Ui=class extends Oe{};Ui.errorCode="unsupported_response_type";Bi=class extends Oe{};Bi.errorCode="unsupported_token_type";qi=class extends Oe{};qi.errorCode="invalid_token";
Vi=class extends Oe{};Vi.errorCode="method_not_allowed";Hi=class extends Oe{};Hi.errorCode="too_many_requests";pr=class extends Oe{};pr.errorCode="invalid_client_metadata";Gi=class extends Oe{};Gi.errorCode=
"insufficient_scope";Wi=class extends Oe{};Wi.errorCode="invalid_target";C0={[Di.errorCode]:Di,[cr.errorCode]:cr,[lr.errorCode]:lr,[fr.errorCode]:fr,[ji.errorCode]:ji,[Fi.errorCode]:Fi,[Mi.errorCode]:Mi,
[gn.errorCode]:gn,[Zi.errorCode]:Zi,[Ui.errorCode]:Ui,[Bi.errorCode]:Bi,[qi.errorCode]:qi,[Vi.errorCode]:Vi,[Hi.errorCode]:Hi,[pr.errorCode]:pr,[Gi.errorCode]:Gi,[Wi.errorCode]:Wi}});function sC(e){return["client_secret_basic","client_secret_post","none"].includes(e)}function uC(e,t){let n=e.client_secret!==void 0;return"token_endpoint_auth_method"in e&&e.token_endpoint_auth_method&&
sC(e.token_endpoint_auth_method)&&(t.length===0||t.includes(e.token_endpoint_auth_method))?e.token_endpoint_auth_method:t.length===0?n?"client_secret_basic":"none":n&&t.includes("client_secret_basic")?
"client_secret_basic":n&&t.includes("client_secret_post")?"client_secret_post":t.includes("none")?"none":n?"client_secret_post":"none"}function aC(e,t,n,r){let{client_id:o,client_secret:i}=t;switch(e){case"\
client_secret_basic":cC(o,i,n);return;case"client_secret_post":lC(o,i,r);return;case"none":fC(o,r);return;default:throw new Error(`Unsupported client authentication method: ${e}`)}}function cC(e,t,n){
if(!t)throw new Error("client_secret_basic authentication requires a client_secret");let r=btoa(`${e}:${t}`);n.set("Authorization",`Basic ${r}`)}function lC(e,t,n){n.set("client_id",e),t&&n.set("clien\
t_secret",t)}function fC(e,t){t.set("client_id",e)}async function D0(e){let t=e instanceof Response?e.status:void 0,n=e instanceof Response?await e.text():e;try{let r=O0.parse(JSON.parse(n)),{error:o,
error_description:i,error_uri:s}=r,u=C0[o]||gn;return new u(i||"",s)}catch(r){let o=e instanceof Response?wu(e,e.url):void 0,i=`${t?`HTTP ${t}: `:""}${o??`Invalid OAuth error response: ${r}. Raw body:\
 ${n}`}`;return new gn(i)}}function pC(e,t){let[n,r]=[e,t];try{[n,r]=[new URL(e).href,new URL(t).href]}catch{}return n===r||n.endsWith("/")&&n.slice(0,-1)===r||r.endsWith("/")&&r.slice(0,-1)===n}function Yf(e,t){
if(e)return typeof e.issuer!="string"?e.issuer==null?e:{...e,issuer:void 0}:pC(e.issuer,t)?e:void 0}function j0(e,t){return new Error(`OAuth client information is bound to authorization server ${e.issuer}\
 and is not presented to ${t}. Clear the stored client information, or correct \`expectedIssuer\`, if the authorization server has moved.`)}async function Ji(e,t){try{return await Kf(e,t)}catch(n){if(n instanceof
cr||n instanceof fr)return await e.invalidateCredentials?.("all"),await Kf(e,t);if(n instanceof lr)return await e.invalidateCredentials?.("tokens"),await Kf(e,t);throw n}}async function Kf(e,{serverUrl:t,
authorizationCode:n,scope:r,resourceMetadataUrl:o,fetchFn:i}){let s=await e.discoveryState?.(),u,a,c,l=o;if(!l&&s?.resourceMetadataUrl&&(l=new URL(s.resourceMetadataUrl)),s?.authorizationServerUrl){if(a=
s.authorizationServerUrl,u=s.resourceMetadata,c=s.authorizationServerMetadata??await M0(a,{fetchFn:i}),!u)try{u=await F0(t,{resourceMetadataUrl:l},i)}catch{}(c!==s.authorizationServerMetadata||u!==s.resourceMetadata)&&
await e.saveDiscoveryState?.({authorizationServerUrl:String(a),resourceMetadataUrl:l?.toString(),resourceMetadata:u,authorizationServerMetadata:c})}else{let w=await xC(t,{resourceMetadataUrl:l,fetchFn:i});
a=w.authorizationServerUrl,c=w.authorizationServerMetadata,u=w.resourceMetadata,await e.saveDiscoveryState?.({authorizationServerUrl:String(a),resourceMetadataUrl:l?.toString(),resourceMetadata:u,authorizationServerMetadata:c})}
let f=String(a),d=await gC(t,e,u),p=d&&u&&!e.validateResourceURL?u.resource:d,m=r||u?.scopes_supported?.join(" ")||e.clientMetadata.scope,y=await Promise.resolve(e.clientInformation()),v=Yf(y,f),E=e.saveClientInformation!==
void 0&&!!e.redirectUrl;if(y&&!v&&!E)throw j0(y,f);let T=v?.issuer==null?v:void 0,k=async()=>{try{T&&await e.saveClientInformation?.({...T,issuer:f})}catch{}};if(!v){if(n!==void 0)throw new Error("Exi\
sting OAuth client information is required when exchanging an authorization code");let w=c?.client_id_metadata_document_supported===!0,h=e.clientMetadataUrl;if(h&&!hC(h))throw new pr(`clientMetadataUr\
l must be a valid HTTPS URL with a non-root pathname, got: ${h}`);if(w&&h)v={client_id:h,issuer:f},await e.saveClientInformation?.(v);else{if(!e.saveClientInformation)throw new Error("OAuth client inf\
ormation must be saveable for dynamic registration");v={...await AC(a,{metadata:c,clientMetadata:e.clientMetadata,scope:m,fetchFn:i}),issuer:f},await e.saveClientInformation(v)}}let D=!e.redirectUrl;if(n!==
void 0||D){let w=await $C(e,a,{metadata:c,resource:p,authorizationCode:n,fetchFn:i});return await k(),await e.saveTokens({...w,issuer:f}),"AUTHORIZED"}let S=Yf(await e.tokens(),f);if(S?.refresh_token&&
S.issuer==null&&console.warn("[mcp-sdk] stored OAuth tokens have no 'issuer' property (saved by an earlier version, or by a provider that does not keep it) and are used as-is; make sure your OAuthClie\
ntProvider stores what saveTokens() and saveClientInformation() receive unchanged."),S?.refresh_token)try{let w=await SC(a,{metadata:c,clientInformation:v,refreshToken:S.refresh_token,resource:p,addClientAuthentication:e.
addClientAuthentication,fetchFn:i});return await k(),await e.saveTokens({...w,issuer:f}),"AUTHORIZED"}catch(w){if(!(!(w instanceof Oe)||w instanceof gn))throw w}let _=e.state?await e.state():void 0,{authorizationUrl:A,
codeVerifier:z}=await bC(a,{metadata:c,clientInformation:v,state:_,redirectUrl:e.redirectUrl,scope:m,resource:p});return await e.saveCodeVerifier(z),await e.redirectToAuthorization(A),"REDIRECT"}function hC(e){
if(!e)return!1;try{let t=new URL(e);return t.protocol==="https:"&&t.pathname!=="/"}catch{return!1}}async function gC(e,t,n){let r=I0(e);if(t.validateResourceURL)return await t.validateResourceURL(r,n?.
resource);if(n){if(!R0({requestedResource:r,configuredResource:n.resource}))throw new Error(`Protected resource ${n.resource} does not match expected ${r} (or origin)`);return new URL(n.resource)}}function Qf(e){
let t=e.headers.get("WWW-Authenticate");if(!t)return{};let[n,r]=t.split(" ");if(n.toLowerCase()!=="bearer"||!r)return{};let o=Xf(e,"resource_metadata")||void 0,i;if(o)try{i=new URL(o)}catch{}let s=Xf(
e,"scope")||void 0,u=Xf(e,"error")||void 0;return{resourceMetadataUrl:i,scope:s,error:u}}function Xf(e,t){let n=e.headers.get("WWW-Authenticate");if(!n)return null;let r=new RegExp(`${t}=(?:"([^"]+)"|\
([^\\s,]+))`),o=n.match(r);return o?o[1]||o[2]:null}async function F0(e,t,n=fetch){let r=await _C(e,"oauth-protected-resource",n,{protocolVersion:t?.protocolVersion,metadataUrl:t?.resourceMetadataUrl});
if(!r||r.status===404)throw await r?.body?.cancel(),new Error("Resource server does not implement OAuth 2.0 Protected Resource Metadata.");if(!r.ok)throw await r.body?.cancel(),new Error(`HTTP ${r.status}\
 trying to load well-known OAuth protected resource metadata.`);return A0.parse(await r.json())}async function ep(e,t,n=fetch){try{return await ir(n)(e,{headers:t})}catch(r){if(r instanceof TypeError)
return t?ep(e,void 0,n):void 0;throw r}}function yC(e,t="",n={}){return t.endsWith("/")&&(t=t.slice(0,-1)),n.prependPathname?`${t}/.well-known/${e}`:`/.well-known/${e}${t}`}async function L0(e,t,n=fetch){
return await ep(e,{"MCP-Protocol-Version":t},n)}function vC(e,t){return!e||!e.ok&&e.status<500&&t!=="/"}async function _C(e,t,n,r){let o=new URL(e),i=r?.protocolVersion??Cf,s;if(r?.metadataUrl)s=new URL(
r.metadataUrl);else{let a=yC(t,o.pathname);s=new URL(a,r?.metadataServerUrl??o),s.search=o.search}let u=await L0(s,i,n);if(!r?.metadataUrl&&vC(u,o.pathname)){let a=new URL(`/.well-known/${t}`,o);u=await L0(
a,i,n)}return u}function wC(e){let t=typeof e=="string"?new URL(e):e,n=t.pathname!=="/",r=[];if(!n)return r.push({url:new URL("/.well-known/oauth-authorization-server",t.origin),type:"oauth"}),r.push(
{url:new URL("/.well-known/openid-configuration",t.origin),type:"oidc"}),r;let o=t.pathname;return o.endsWith("/")&&(o=o.slice(0,-1)),r.push({url:new URL(`/.well-known/oauth-authorization-server${o}`,
t.origin),type:"oauth"}),r.push({url:new URL(`/.well-known/openid-configuration${o}`,t.origin),type:"oidc"}),r.push({url:new URL(`${o}/.well-known/openid-configuration`,t.origin),type:"oidc"}),r}async function M0(e,{
fetchFn:t=fetch,protocolVersion:n=Cf}={}){let r={"MCP-Protocol-Version":n,Accept:"application/json"},o=wC(e);for(let{url:i,type:s}of o){let u=await ep(i,r,t);if(u){if(!u.ok){if(await u.body?.cancel(),
u.status<500)continue;throw new Error(`HTTP ${u.status} trying to load ${s==="oauth"?"OAuth":"OpenID provider"} metadata from ${i}`)}return s==="oauth"?Hf.parse(await u.json()):E0.parse(await u.json())}}}
async function xC(e,t){let n,r;try{n=await F0(e,{resourceMetadataUrl:t?.resourceMetadataUrl},t?.fetchFn),n.authorization_servers&&n.authorization_servers.length>0&&(r=n.authorization_servers[0])}catch{}
r||(r=String(new URL("/",e)));let o=await M0(r,{fetchFn:t?.fetchFn});return{authorizationServerUrl:r,authorizationServerMetadata:o,resourceMetadata:n}}function Z0(e){return typeof e=="string"?e:e.href}
async function bC(e,{metadata:t,clientInformation:n,redirectUrl:r,scope:o,state:i,resource:s}){let u;if(t){if(u=new URL(t.authorization_endpoint),!t.response_types_supported.includes(Wf))throw new Error(
`Incompatible auth server: does not support response type ${Wf}`);if(t.code_challenge_methods_supported&&!t.code_challenge_methods_supported.includes(Jf))throw new Error(`Incompatible auth server: doe\
s not support code challenge method ${Jf}`)}else u=new URL("/authorize",e);let a=await Vf(),c=a.code_verifier,l=a.code_challenge;return u.searchParams.set("response_type",Wf),u.searchParams.set("clien\
t_id",n.client_id),u.searchParams.set("code_challenge",l),u.searchParams.set("code_challenge_method",Jf),u.searchParams.set("redirect_uri",String(r)),i&&u.searchParams.set("state",i),o&&u.searchParams.
set("scope",o),o?.includes("offline_access")&&u.searchParams.append("prompt","consent"),s&&u.searchParams.set("resource",Z0(s)),{authorizationUrl:u,codeVerifier:c}}function kC(e,t,n){return new URLSearchParams(
{grant_type:"authorization_code",code:e,code_verifier:t,redirect_uri:String(n)})}async function U0(e,{metadata:t,tokenRequestParams:n,clientInformation:r,addClientAuthentication:o,resource:i,fetchFn:s}){
let u=t?.token_endpoint?new URL(t.token_endpoint):new URL("/token",e),a=new Headers({"Content-Type":"application/x-www-form-urlencoded",Accept:"application/json"});if(i&&n.set("resource",Z0(i)),o)await o(
a,n,u,t);else if(r){let l=t?.token_endpoint_auth_methods_supported??[],f=uC(r,l);aC(f,r,a,n)}let c=await ir(s??fetch)(u,{method:"POST",headers:a,body:n});if(!c.ok)throw await D0(c);return dC.parse(await c.
json())}async function SC(e,{metadata:t,clientInformation:n,refreshToken:r,resource:o,addClientAuthentication:i,fetchFn:s}){let u=new URLSearchParams({grant_type:"refresh_token",refresh_token:r}),a=await U0(
e,{metadata:t,tokenRequestParams:u,clientInformation:n,addClientAuthentication:i,resource:o,fetchFn:s});return{refresh_token:r,...a}}async function $C(e,t,{metadata:n,resource:r,authorizationCode:o,fetchFn:i}={}){
let s=async()=>{let l=await e.clientInformation(),f=Yf(l,String(t));if(l&&!f)throw j0(l,String(t));return f},u=await s(),a=e.clientMetadata.scope,c;if(e.prepareTokenRequest&&(c=await e.prepareTokenRequest(
a)),!c){if(!o)throw new Error("Either provider.prepareTokenRequest() or authorizationCode is required");if(!e.redirectUrl)throw new Error("redirectUrl is required for authorization_code flow");let l=await e.
codeVerifier();c=kC(o,l,e.redirectUrl)}return u??(u=await s()),U0(t,{metadata:n,tokenRequestParams:c,clientInformation:u,addClientAuthentication:e.addClientAuthentication,resource:r,fetchFn:i})}async function AC(e,{
metadata:t,clientMetadata:n,scope:r,fetchFn:o}){let i;if(t){if(!t.registration_endpoint)throw new Error("Incompatible auth server: does not support dynamic client registration");i=new URL(t.registration_endpoint)}else
i=new URL("/register",e);let s=await ir(o??fetch)(i,{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify({...n,...r!==void 0?{scope:r}:{}})});if(!s.ok)throw await D0(s);return mC.
parse(await s.json())}var yn,Wf,Jf,dC,mC,B0=U(()=>{S0();Bf();Gf();Gf();P0();N0();pl();yn=class extends Error{constructor(t){super(t??"Unauthorized")}};Wf="code",Jf="S256";dC=z0.omit({issuer:!0}),mC=T0.
omit({issuer:!0})});function tp(e){}function G0(e){if(typeof e=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");let{onEvent:t=tp,onError:n=tp,
onRetry:r=tp,onComment:o,maxBufferSize:i}=e,s=[],u=0,a=!0,c,l="",f=0,d,p=!1;function m(S){if(p)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Ca\
ll `reset()` to resume parsing.");if(a&&(a=!1,S.charCodeAt(0)===239&&S.charCodeAt(1)===187&&S.charCodeAt(2)===191&&(S=S.slice(3))),s.length===0){let z=v(S);z!==""&&(s.push(z),u=z.length),y();return}if(S.
indexOf(`
`)===-1&&S.indexOf("\r")===-1){s.push(S),u+=S.length,y();return}s.push(S);let _=s.join("");s.length=0,u=0;let A=v(_);A!==""&&(s.push(A),u=A.length),y()}function y(){i!==void 0&&(u+l.length<=i||(p=!0,s.
length=0,u=0,c=void 0,l="",f=0,d=void 0,n(new Ki(`Buffered data exceeded max buffer size of ${i} characters`,{type:"max-buffer-size-exceeded"}))))}function v(S){let _=0;if(S.indexOf("\r")===-1){let A=S.
indexOf(`
`,_);for(;A!==-1;){if(_===A){f>0&&t({id:c,event:d,data:l}),c=void 0,l="",f=0,d=void 0,_=A+1,A=S.indexOf(`
`,_);continue}let z=S.charCodeAt(_);if(V0(S,_,z)){let w=S.charCodeAt(_+5)===dr?_+6:_+5,h=S.slice(w,A);if(f===0&&S.charCodeAt(A+1)===q0){t({id:c,event:d,data:h}),c=void 0,l="",d=void 0,_=A+2,A=S.indexOf(
`
`,_);continue}l=f===0?h:`${l}
${h}`,f++}else H0(S,_,z)?d=S.slice(S.charCodeAt(_+6)===dr?_+7:_+6,A)||void 0:E(S,_,A);_=A+1,A=S.indexOf(`
`,_)}return S.slice(_)}for(;_<S.length;){let A=S.indexOf("\r",_),z=S.indexOf(`
`,_),w=-1;if(A!==-1&&z!==-1?w=A<z?A:z:A!==-1?A===S.length-1?w=-1:w=A:z!==-1&&(w=z),w===-1)break;E(S,_,w),_=w+1,S.charCodeAt(_-1)===EC&&S.charCodeAt(_)===q0&&_++}return S.slice(_)}function E(S,_,A){if(_===
A){k();return}let z=S.charCodeAt(_);if(V0(S,_,z)){let x=S.charCodeAt(_+5)===dr?_+6:_+5,b=S.slice(x,A);l=f===0?b:`${l}
${b}`,f++;return}if(H0(S,_,z)){d=S.slice(S.charCodeAt(_+6)===dr?_+7:_+6,A)||void 0;return}if(z===105&&S.charCodeAt(_+1)===100&&S.charCodeAt(_+2)===58){let x=S.slice(S.charCodeAt(_+3)===dr?_+4:_+3,A);x.
includes("\0")||(c=x);return}if(z===58){if(o){let x=S.slice(_,A);o(x.slice(S.charCodeAt(_+1)===dr?2:1))}return}let w=S.slice(_,A),h=w.indexOf(":");if(h===-1){T(w,"",w);return}let C=w.slice(0,h),O=w.charCodeAt(
h+1)===dr?2:1,Z=w.slice(h+O);T(C,Z,w)}function T(S,_,A){switch(S){case"event":d=_||void 0;break;case"data":l=f===0?_:`${l}
${_}`,f++;break;case"id":_.includes("\0")||(c=_);break;case"retry":/^\d+$/.test(_)?r(parseInt(_,10)):n(new Ki(`Invalid \`retry\` value: "${_}"`,{type:"invalid-retry",value:_,line:A}));break;default:n(
new Ki(`Unknown field "${S.length>20?`${S.slice(0,20)}\u2026`:S}"`,{type:"unknown-field",field:S,value:_,line:A}));break}}function k(){f>0&&t({id:c,event:d,data:l}),c=void 0,l="",f=0,d=void 0}function D(S={}){
if(S.consume&&s.length>0){let _=s.join("");E(_,0,_.length)}a=!0,c=void 0,l="",f=0,d=void 0,s.length=0,u=0,p=!1}return{feed:m,reset:D}}function V0(e,t,n){return n===100&&e.charCodeAt(t+1)===97&&e.charCodeAt(
t+2)===116&&e.charCodeAt(t+3)===97&&e.charCodeAt(t+4)===58}function H0(e,t,n){return n===101&&e.charCodeAt(t+1)===118&&e.charCodeAt(t+2)===101&&e.charCodeAt(t+3)===110&&e.charCodeAt(t+4)===116&&e.charCodeAt(
t+5)===58}var Ki,q0,EC,dr,W0=U(()=>{Ki=class extends Error{constructor(t,n){super(t),this.name="ParseError",this.type=n.type,this.field=n.field,this.value=n.value,this.line=n.line}},q0=10,EC=13,dr=32});var pa,J0=U(()=>{W0();pa=class extends TransformStream{constructor({onError:t,onRetry:n,onComment:r,maxBufferSize:o}={}){let i;super({start(s){i=G0({onEvent:u=>{s.enqueue(u)},onError(u){typeof t=="fun\
ction"&&t(u),(t==="terminate"||u.type==="max-buffer-size-exceeded")&&s.error(u)},onRetry:n,onComment:r,maxBufferSize:o})},transform(s){i.feed(s)}})}}});var zC,Nn,da,K0=U(()=>{qy();pl();Bf();B0();J0();zC={initialReconnectionDelay:1e3,maxReconnectionDelay:3e4,reconnectionDelayGrowFactor:1.5,maxRetries:2},Nn=class extends Error{constructor(t,n){super(`S\
treamable HTTP error: ${n}`),this.code=t}},da=class{constructor(t,n){this._hasCompletedAuthFlow=!1,this._url=t,this._resourceMetadataUrl=void 0,this._scope=void 0,this._requestInit=n?.requestInit,this.
_authProvider=n?.authProvider,this._fetch=n?.fetch,this._fetchWithInit=Vy(n?.fetch,n?.requestInit),this._followRedirects=n?.redirectPolicy==="follow",this._followRedirects&&(this._fetch=fl(this._fetch),
this._fetchWithInit=fl(this._fetchWithInit)),this._sessionId=n?.sessionId,this._reconnectionOptions=n?.reconnectionOptions??zC}_unfollowedRedirect(t,n){let r=wu(t,n);return r&&!this._followRedirects?`${r}\
 (redirectPolicy: 'same-origin')`:r}async _authThenStart(){if(!this._authProvider)throw new yn("No auth provider");let t;try{t=await Ji(this._authProvider,{serverUrl:this._url,resourceMetadataUrl:this.
_resourceMetadataUrl,scope:this._scope,fetchFn:this._fetchWithInit})}catch(n){throw this.onerror?.(n),n}if(t!=="AUTHORIZED")throw new yn;return await this._startOrAuthSse({resumptionToken:void 0})}async _commonHeaders(){
let t={};if(this._authProvider){let r=await this._authProvider.tokens();r&&(t.Authorization=`Bearer ${r.access_token}`)}this._sessionId&&(t["mcp-session-id"]=this._sessionId),this._protocolVersion&&(t["\
mcp-protocol-version"]=this._protocolVersion);let n=vu(this._requestInit?.headers);return new Headers({...t,...n})}async _startOrAuthSse(t){let{resumptionToken:n}=t;try{let r=await this._commonHeaders();
r.set("Accept","text/event-stream"),n&&r.set("last-event-id",n);let o=this._fetch??fetch,i={method:"GET",headers:r,signal:this._abortController?.signal},s=await o(this._url,this._followRedirects?i:{...i,
redirect:"manual"}),u=this._followRedirects?void 0:_u(o,this._url,i,s);if(u&&(s=await u),!s.ok){if(await s.body?.cancel(),s.status===401&&this._authProvider)return await this._authThenStart();if(s.status===
405)return;throw new Nn(s.status,`Failed to open SSE stream: ${this._unfollowedRedirect(s,this._url)??s.statusText}`)}this._handleSseStream(s.body,t,!0)}catch(r){throw this.onerror?.(r),r}}_getNextReconnectionDelay(t){
if(this._serverRetryMs!==void 0)return this._serverRetryMs;let n=this._reconnectionOptions.initialReconnectionDelay,r=this._reconnectionOptions.reconnectionDelayGrowFactor,o=this._reconnectionOptions.
maxReconnectionDelay;return Math.min(n*Math.pow(r,t),o)}_scheduleReconnection(t,n=0){let r=this._reconnectionOptions.maxRetries;if(n>=r){this.onerror?.(new Error(`Maximum reconnection attempts (${r}) \
exceeded.`));return}let o=this._getNextReconnectionDelay(n);this._reconnectionTimeout=setTimeout(()=>{this._startOrAuthSse(t).catch(i=>{this.onerror?.(new Error(`Failed to reconnect SSE stream: ${i instanceof
Error?i.message:String(i)}`)),this._scheduleReconnection(t,n+1)})},o)}_handleSseStream(t,n,r){if(!t)return;let{onresumptiontoken:o,replayMessageId:i}=n,s,u=!1,a=!1;(async()=>{try{let l=t.pipeThrough(new TextDecoderStream).
pipeThrough(new pa({onRetry:p=>{this._serverRetryMs=p}})).getReader();for(;;){let{value:p,done:m}=await l.read();if(m)break;if(p.id&&(s=p.id,u=!0,o?.(p.id)),!!p.data&&(!p.event||p.event==="message"))try{
let y=fa.parse(JSON.parse(p.data));e0(y)&&(a=!0,i!==void 0&&(y.id=i)),this.onmessage?.(y)}catch(y){this.onerror?.(y)}}(r||u)&&!a&&this._abortController&&!this._abortController.signal.aborted&&this._scheduleReconnection(
{resumptionToken:s,onresumptiontoken:o,replayMessageId:i},0)}catch(l){if(this.onerror?.(new Error(`SSE stream disconnected: ${l}`)),(r||u)&&!a&&this._abortController&&!this._abortController.signal.aborted)
try{this._scheduleReconnection({resumptionToken:s,onresumptiontoken:o,replayMessageId:i},0)}catch(p){this.onerror?.(new Error(`Failed to reconnect: ${p instanceof Error?p.message:String(p)}`))}}})()}async start(){
if(this._abortController)throw new Error("StreamableHTTPClientTransport already started! If using Client class, note that connect() calls start() automatically.");this._abortController=new AbortController}async finishAuth(t){
if(!this._authProvider)throw new yn("No auth provider");if(await Ji(this._authProvider,{serverUrl:this._url,authorizationCode:t,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this.
_fetchWithInit})!=="AUTHORIZED")throw new yn("Failed to authorize")}async close(){this._reconnectionTimeout&&(clearTimeout(this._reconnectionTimeout),this._reconnectionTimeout=void 0),this._abortController?.
abort(),this.onclose?.()}async send(t,n){try{let{resumptionToken:r,onresumptiontoken:o}=n||{};if(r){this._startOrAuthSse({resumptionToken:r,replayMessageId:Qb(t)?t.id:void 0}).catch(p=>this.onerror?.(
p));return}let i=await this._commonHeaders();i.set("content-type","application/json"),i.set("accept","application/json, text/event-stream");let s={...this._requestInit,method:"POST",headers:i,body:JSON.
stringify(t),signal:this._abortController?.signal},u=await ir(this._fetch??fetch)(this._url,s),a=u.headers.get("mcp-session-id");if(a&&(this._sessionId=a),!u.ok){let p=await u.text().catch(()=>null);if(u.
status===401&&this._authProvider){if(this._hasCompletedAuthFlow)throw new Nn(401,"Server returned 401 after successful authentication");let{resourceMetadataUrl:m,scope:y}=Qf(u);if(this._resourceMetadataUrl=
m,this._scope=y,await Ji(this._authProvider,{serverUrl:this._url,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this._fetchWithInit})!=="AUTHORIZED")throw new yn;return this._hasCompletedAuthFlow=
!0,this.send(t)}if(u.status===403&&this._authProvider){let{resourceMetadataUrl:m,scope:y,error:v}=Qf(u);if(v==="insufficient_scope"){let E=u.headers.get("WWW-Authenticate");if(this._lastUpscopingHeader===
E)throw new Nn(403,"Server returned 403 after trying upscoping");if(y&&(this._scope=y),m&&(this._resourceMetadataUrl=m),this._lastUpscopingHeader=E??void 0,await Ji(this._authProvider,{serverUrl:this.
_url,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this._fetch})!=="AUTHORIZED")throw new yn;return this.send(t)}}throw new Nn(u.status,`Error POSTing to endpoint: ${this._unfollowedRedirect(
u,this._url)??p}`)}if(this._hasCompletedAuthFlow=!1,this._lastUpscopingHeader=void 0,u.status===202){await u.body?.cancel(),s0(t)&&this._startOrAuthSse({resumptionToken:void 0}).catch(p=>this.onerror?.(
p));return}let l=(Array.isArray(t)?t:[t]).filter(p=>"method"in p&&"id"in p&&p.id!==void 0).length>0,f=u.headers.get("content-type"),d=By(f);if(l)if(d==="text/event-stream")this._handleSseStream(u.body,
{onresumptiontoken:o},!1);else if(d==="application/json"){let p=await u.json(),m=Array.isArray(p)?p.map(y=>fa.parse(y)):[fa.parse(p)];for(let y of m)this.onmessage?.(y)}else throw await u.body?.cancel(),
new Nn(-1,`Unexpected content type: ${f}`);else await u.body?.cancel()}catch(r){throw this.onerror?.(r),r}}get sessionId(){return this._sessionId}async terminateSession(){if(this._sessionId)try{let t=await this.
_commonHeaders(),n={...this._requestInit,method:"DELETE",headers:t,signal:this._abortController?.signal},r=await ir(this._fetch??fetch)(this._url,n);if(await r.body?.cancel(),!r.ok&&r.status!==405)throw new Nn(
r.status,`Failed to terminate session: ${this._unfollowedRedirect(r,this._url)??r.statusText}`);this._sessionId=void 0}catch(t){throw this.onerror?.(t),t}}setProtocolVersion(t){this._protocolVersion=t}get protocolVersion(){
return this._protocolVersion}async resumeStream(t,n){await this._startOrAuthSse({resumptionToken:t,onresumptiontoken:n?.onresumptiontoken})}}});function X0(e){let t=new Map;function n(i){t.get(i.id)===i&&e(i.id)}function r({body:i,headers:s}){if(typeof i=="string"){let{id:a,method:c}=JSON.parse(i);return c&&Ye(a)?t.get(a):void 0}let u=new Headers(
s).get("last-event-id");return[...t.values()].find(a=>a.token===u)}function o(i,s){let{token:u}=i;i.failedResumes=0;let{readable:a,writable:c}=new TransformStream,l=()=>{setTimeout(()=>i.token===u&&n(
i),TC)};return s.body?.pipeTo(c).then(l,l),new Response(a,s)}return{open(i,s){let u={id:i,line:s,failedResumes:0};return t.set(i,u),{onresumptiontoken:a=>Object.assign(u,{token:a})}},close:i=>t.delete(
i),dropAll:()=>t.forEach(n),async fetch(i,s={}){let u=r(s);if(!u)return fetch(i,s);let a=(f=0)=>{s.method==="GET"&&(++u.failedResumes>=OC||f===405)&&n(u)},c=await fetch(i,s.body?{...s,body:u.line}:s).
catch(f=>{throw a(),f});c.status>=400&&a(c.status);let l=s.method==="GET"||/^text\/event-stream/i.test(c.headers.get("content-type")??"");return c.status===200&&l?o(u,c):c}}}var OC,TC,Y0=U(()=>{"use s\
trict";Jt();OC=2,TC=100});var tk={};wr(tk,{connectHttp:()=>CC});function CC({url:e,headers:t}){if(!URL.canParse(e)||!/^https?:/i.test(e))throw new W(`Expected a URL that starts with http:// or https://, and found ${e}`);let n=new ma.PassThrough,
r,o=X0(p=>c(p,PC)),i=u(),s=!1;function u(){let p=new da(new URL(e),{requestInit:{headers:t},fetch:o.fetch});return p.onmessage=m=>{if(r&&!("method"in m)&&m.id===r.request.id){let y="result"in m&&m.result.
protocolVersion;typeof y=="string"&&p.setProtocolVersion(y)}a(m)},p.start(),p}function a(p){let m=p.method===void 0?p.id:void 0;Ye(m)&&!o.close(m)||(m===r?.request.id&&r?.release(),m!==Q0&&n.write(`${JSON.
stringify(p)}
`))}function c(p,m){a(jt(p,Xe.internal,m))}function l(p,m=JSON.stringify(p)){let y=i;return"method"in p&&"id"in p?new Promise(v=>{p.method==="initialize"?r={request:p,release:v}:v(),y.send(p,o.open(p.
id,m)).catch(E=>{let T=E.code===404&&y.sessionId!==void 0;T&&y===i&&(s=!0),c(p.id,T?RC:NC(E))})}):y.send(p).catch(()=>{})}async function f(p){await i.close(),o.dropAll(),i=u(),await l({...p,id:Q0}),await l(
{jsonrpc:"2.0",method:"notifications/initialized"}),s=i.sessionId===void 0}async function d(p){s&&r&&await f(r.request),await l(JSON.parse(p),p)}return{input:new ma.Writable({write:(p,m,y)=>{d(String(
p).trimEnd()).then(()=>y())}}),output:n,ended:new Promise(()=>{}),async stop(){await Promise.race([i.terminateSession().catch(()=>{}),(0,ek.setTimeout)(IC,null,{ref:!1})]),await i.close()}}}function NC(e){
let t=e.cause?ge(e.cause):e.message;return`the HTTP request failed${typeof e.code=="number"?` with status ${e.code}`:""}: ${t}`}var ma,ek,IC,RC,PC,Q0,nk=U(()=>{"use strict";ma=require("node:stream"),ek=
require("node:timers/promises");K0();ee();Jt();Y0();IC=1e3,RC="the server had ended its session. Send the request again, and a new one is begun",PC="the connection to the server dropped before it answ\
ered. The request may have run",Q0="donegate-new-session"});var ok={};wr(ok,{startServer:()=>jC});async function jC({command:e,args:t,env:n,cwd:r}){let o=async()=>{};try{let i=Ls(e,t,{cwd:r,env:n,graceMs:DC}),s=i.child;o=()=>i.stop(),await(0,rk.once)(s,"spawn"),
s.stdin.on("error",()=>{}),s.stderr.on("data",yu);let u=new Promise(a=>{let c=(l,f)=>a({code:l??1,reason:`the server ended with ${f??`exit code ${l}`}`});s.once("close",c),s.once("exit",(l,f)=>setTimeout(
c,LC,l,f).unref())});return{input:s.stdin,output:s.stdout,ended:u,stop:o}}catch(i){throw await o(),new W(`Could not start the server ${e}: ${ge(i)}. Check its command and its folder.`)}}var rk,LC,DC,ik=U(
()=>{"use strict";rk=require("node:events");ee();xc();cl();LC=500,DC=500});var dk=L((c6,pk)=>{var jn=require("constants"),KC=process.cwd,ga=null,XC=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){return ga||(ga=KC.call(process)),ga};try{process.cwd()}catch{}
typeof process.chdir=="function"&&(ip=process.chdir,process.chdir=function(e){ga=null,ip.call(process,e)},Object.setPrototypeOf&&Object.setPrototypeOf(process.chdir,ip));var ip;pk.exports=YC;function YC(e){
jn.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&t(e),e.lutimes||n(e),e.chown=i(e.chown),e.fchown=i(e.fchown),e.lchown=i(e.lchown),e.chmod=r(e.chmod),e.fchmod=r(e.fchmod),
e.lchmod=r(e.lchmod),e.chownSync=s(e.chownSync),e.fchownSync=s(e.fchownSync),e.lchownSync=s(e.lchownSync),e.chmodSync=o(e.chmodSync),e.fchmodSync=o(e.fchmodSync),e.lchmodSync=o(e.lchmodSync),e.stat=u(
e.stat),e.fstat=u(e.fstat),e.lstat=u(e.lstat),e.statSync=a(e.statSync),e.fstatSync=a(e.fstatSync),e.lstatSync=a(e.lstatSync),e.chmod&&!e.lchmod&&(e.lchmod=function(l,f,d){d&&process.nextTick(d)},e.lchmodSync=
function(){}),e.chown&&!e.lchown&&(e.lchown=function(l,f,d,p){p&&process.nextTick(p)},e.lchownSync=function(){}),XC==="win32"&&(e.rename=typeof e.rename!="function"?e.rename:(function(l){function f(d,p,m){
var y=Date.now(),v=0;l(d,p,function E(T){if(T&&(T.code==="EACCES"||T.code==="EPERM"||T.code==="EBUSY")&&Date.now()-y<6e4){setTimeout(function(){e.stat(p,function(k,D){k&&k.code==="ENOENT"?l(d,p,E):m(T)})},
v),v<100&&(v+=10);return}m&&m(T)})}return Object.setPrototypeOf&&Object.setPrototypeOf(f,l),f})(e.rename)),e.read=typeof e.read!="function"?e.read:(function(l){function f(d,p,m,y,v,E){var T;if(E&&typeof E==
"function"){var k=0;T=function(D,S,_){if(D&&D.code==="EAGAIN"&&k<10)return k++,l.call(e,d,p,m,y,v,T);E.apply(this,arguments)}}return l.call(e,d,p,m,y,v,T)}return Object.setPrototypeOf&&Object.setPrototypeOf(
f,l),f})(e.read),e.readSync=typeof e.readSync!="function"?e.readSync:(function(l){return function(f,d,p,m,y){for(var v=0;;)try{return l.call(e,f,d,p,m,y)}catch(E){if(E.code==="EAGAIN"&&v<10){v++;continue}
throw E}}})(e.readSync);function t(l){l.lchmod=function(f,d,p){l.open(f,jn.O_WRONLY|jn.O_SYMLINK,d,function(m,y){if(m){p&&p(m);return}l.fchmod(y,d,function(v){l.close(y,function(E){p&&p(v||E)})})})},l.
lchmodSync=function(f,d){var p=l.openSync(f,jn.O_WRONLY|jn.O_SYMLINK,d),m=!0,y;try{y=l.fchmodSync(p,d),m=!1}finally{if(m)try{l.closeSync(p)}catch{}else l.closeSync(p)}return y}}function n(l){jn.hasOwnProperty(
"O_SYMLINK")&&l.futimes?(l.lutimes=function(f,d,p,m){l.open(f,jn.O_SYMLINK,function(y,v){if(y){m&&m(y);return}l.futimes(v,d,p,function(E){l.close(v,function(T){m&&m(E||T)})})})},l.lutimesSync=function(f,d,p){
var m=l.openSync(f,jn.O_SYMLINK),y,v=!0;try{y=l.futimesSync(m,d,p),v=!1}finally{if(v)try{l.closeSync(m)}catch{}else l.closeSync(m)}return y}):l.futimes&&(l.lutimes=function(f,d,p,m){m&&process.nextTick(
m)},l.lutimesSync=function(){})}function r(l){return l&&function(f,d,p){return l.call(e,f,d,function(m){c(m)&&(m=null),p&&p.apply(this,arguments)})}}function o(l){return l&&function(f,d){try{return l.
call(e,f,d)}catch(p){if(!c(p))throw p}}}function i(l){return l&&function(f,d,p,m){return l.call(e,f,d,p,function(y){c(y)&&(y=null),m&&m.apply(this,arguments)})}}function s(l){return l&&function(f,d,p){
try{return l.call(e,f,d,p)}catch(m){if(!c(m))throw m}}}function u(l){return l&&function(f,d,p){typeof d=="function"&&(p=d,d=null);function m(y,v){v&&(v.uid<0&&(v.uid+=4294967296),v.gid<0&&(v.gid+=4294967296)),
p&&p.apply(this,arguments)}return d?l.call(e,f,d,m):l.call(e,f,m)}}function a(l){return l&&function(f,d){var p=d?l.call(e,f,d):l.call(e,f);return p&&(p.uid<0&&(p.uid+=4294967296),p.gid<0&&(p.gid+=4294967296)),
p}}function c(l){if(!l||l.code==="ENOSYS")return!0;var f=!process.getuid||process.getuid()!==0;return!!(f&&(l.code==="EINVAL"||l.code==="EPERM"))}}});var gk=L((l6,hk)=>{var mk=require("stream").Stream;hk.exports=QC;function QC(e){return{ReadStream:t,WriteStream:n};function t(r,o){if(!(this instanceof t))return new t(r,o);mk.call(this);var i=this;this.
path=r,this.fd=null,this.readable=!0,this.paused=!1,this.flags="r",this.mode=438,this.bufferSize=64*1024,o=o||{};for(var s=Object.keys(o),u=0,a=s.length;u<a;u++){var c=s[u];this[c]=o[c]}if(this.encoding&&
this.setEncoding(this.encoding),this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.end===void 0)this.end=1/0;else if(typeof this.end!="number")throw TypeError(
"end must be a Number");if(this.start>this.end)throw new Error("start must be <= end");this.pos=this.start}if(this.fd!==null){process.nextTick(function(){i._read()});return}e.open(this.path,this.flags,
this.mode,function(l,f){if(l){i.emit("error",l),i.readable=!1;return}i.fd=f,i.emit("open",f),i._read()})}function n(r,o){if(!(this instanceof n))return new n(r,o);mk.call(this),this.path=r,this.fd=null,
this.writable=!0,this.flags="w",this.encoding="binary",this.mode=438,this.bytesWritten=0,o=o||{};for(var i=Object.keys(o),s=0,u=i.length;s<u;s++){var a=i[s];this[a]=o[a]}if(this.start!==void 0){if(typeof this.
start!="number")throw TypeError("start must be a Number");if(this.start<0)throw new Error("start must be >= zero");this.pos=this.start}this.busy=!1,this._queue=[],this.fd===null&&(this._open=e.open,this.
_queue.push([this._open,this.path,this.flags,this.mode,void 0]),this.flush())}}});var vk=L((f6,yk)=>{"use strict";yk.exports=tN;var eN=Object.getPrototypeOf||function(e){return e.__proto__};function tN(e){if(e===null||typeof e!="object")return e;if(e instanceof Object)var t={__proto__:eN(
e)};else var t=Object.create(null);return Object.getOwnPropertyNames(e).forEach(function(n){Object.defineProperty(t,n,Object.getOwnPropertyDescriptor(e,n))}),t}});var cp=L((p6,ap)=>{var be=require("fs"),nN=dk(),rN=gk(),oN=vk(),ya=require("util"),We,_a;typeof Symbol=="function"&&typeof Symbol.for=="function"?(We=Symbol.for("graceful-fs.queue"),_a=Symbol.for("gra\
ceful-fs.previous")):(We="___graceful-fs.queue",_a="___graceful-fs.previous");function iN(){}function xk(e,t){Object.defineProperty(e,We,{get:function(){return t}})}var mr=iN;ya.debuglog?mr=ya.debuglog(
"gfs4"):/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&(mr=function(){var e=ya.format.apply(ya,arguments);e="GFS4: "+e.split(/\n/).join(`
GFS4: `),console.error(e)});be[We]||(_k=global[We]||[],xk(be,_k),be.close=(function(e){function t(n,r){return e.call(be,n,function(o){o||wk(),typeof r=="function"&&r.apply(this,arguments)})}return Object.
defineProperty(t,_a,{value:e}),t})(be.close),be.closeSync=(function(e){function t(n){e.apply(be,arguments),wk()}return Object.defineProperty(t,_a,{value:e}),t})(be.closeSync),/\bgfs4\b/i.test(process.
env.NODE_DEBUG||"")&&process.on("exit",function(){mr(be[We]),require("assert").equal(be[We].length,0)}));var _k;global[We]||xk(global,be[We]);ap.exports=sp(oN(be));process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&
!be.__patched&&(ap.exports=sp(be),be.__patched=!0);function sp(e){nN(e),e.gracefulify=sp,e.createReadStream=S,e.createWriteStream=_;var t=e.readFile;e.readFile=n;function n(w,h,C){return typeof h=="fu\
nction"&&(C=h,h=null),O(w,h,C);function O(Z,x,b,J){return t(Z,x,function(M){M&&(M.code==="EMFILE"||M.code==="ENFILE")?wo([O,[Z,x,b],M,J||Date.now(),Date.now()]):typeof b=="function"&&b.apply(this,arguments)})}}
var r=e.writeFile;e.writeFile=o;function o(w,h,C,O){return typeof C=="function"&&(O=C,C=null),Z(w,h,C,O);function Z(x,b,J,M,ie){return r(x,b,J,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?wo(
[Z,[x,b,J,M],X,ie||Date.now(),Date.now()]):typeof M=="function"&&M.apply(this,arguments)})}}var i=e.appendFile;i&&(e.appendFile=s);function s(w,h,C,O){return typeof C=="function"&&(O=C,C=null),Z(w,h,C,
O);function Z(x,b,J,M,ie){return i(x,b,J,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?wo([Z,[x,b,J,M],X,ie||Date.now(),Date.now()]):typeof M=="function"&&M.apply(this,arguments)})}}var u=e.copyFile;
u&&(e.copyFile=a);function a(w,h,C,O){return typeof C=="function"&&(O=C,C=0),Z(w,h,C,O);function Z(x,b,J,M,ie){return u(x,b,J,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?wo([Z,[x,b,J,M],X,ie||
Date.now(),Date.now()]):typeof M=="function"&&M.apply(this,arguments)})}}var c=e.readdir;e.readdir=f;var l=/^v[0-5]\./;function f(w,h,C){typeof h=="function"&&(C=h,h=null);var O=l.test(process.version)?
function(b,J,M,ie){return c(b,Z(b,J,M,ie))}:function(b,J,M,ie){return c(b,J,Z(b,J,M,ie))};return O(w,h,C);function Z(x,b,J,M){return function(ie,X){ie&&(ie.code==="EMFILE"||ie.code==="ENFILE")?wo([O,[
x,b,J],ie,M||Date.now(),Date.now()]):(X&&X.sort&&X.sort(),typeof J=="function"&&J.call(this,ie,X))}}}if(process.version.substr(0,4)==="v0.8"){var d=rN(e);E=d.ReadStream,k=d.WriteStream}var p=e.ReadStream;
p&&(E.prototype=Object.create(p.prototype),E.prototype.open=T);var m=e.WriteStream;m&&(k.prototype=Object.create(m.prototype),k.prototype.open=D),Object.defineProperty(e,"ReadStream",{get:function(){return E},
set:function(w){E=w},enumerable:!0,configurable:!0}),Object.defineProperty(e,"WriteStream",{get:function(){return k},set:function(w){k=w},enumerable:!0,configurable:!0});var y=E;Object.defineProperty(
e,"FileReadStream",{get:function(){return y},set:function(w){y=w},enumerable:!0,configurable:!0});var v=k;Object.defineProperty(e,"FileWriteStream",{get:function(){return v},set:function(w){v=w},enumerable:!0,
configurable:!0});function E(w,h){return this instanceof E?(p.apply(this,arguments),this):E.apply(Object.create(E.prototype),arguments)}function T(){var w=this;z(w.path,w.flags,w.mode,function(h,C){h?
(w.autoClose&&w.destroy(),w.emit("error",h)):(w.fd=C,w.emit("open",C),w.read())})}function k(w,h){return this instanceof k?(m.apply(this,arguments),this):k.apply(Object.create(k.prototype),arguments)}
function D(){var w=this;z(w.path,w.flags,w.mode,function(h,C){h?(w.destroy(),w.emit("error",h)):(w.fd=C,w.emit("open",C))})}function S(w,h){return new e.ReadStream(w,h)}function _(w,h){return new e.WriteStream(
w,h)}var A=e.open;e.open=z;function z(w,h,C,O){return typeof C=="function"&&(O=C,C=null),Z(w,h,C,O);function Z(x,b,J,M,ie){return A(x,b,J,function(X,Te){X&&(X.code==="EMFILE"||X.code==="ENFILE")?wo([Z,
[x,b,J,M],X,ie||Date.now(),Date.now()]):typeof M=="function"&&M.apply(this,arguments)})}}return e}function wo(e){mr("ENQUEUE",e[0].name,e[1]),be[We].push(e),up()}var va;function wk(){for(var e=Date.now(),
t=0;t<be[We].length;++t)be[We][t].length>2&&(be[We][t][3]=e,be[We][t][4]=e);up()}function up(){if(clearTimeout(va),va=void 0,be[We].length!==0){var e=be[We].shift(),t=e[0],n=e[1],r=e[2],o=e[3],i=e[4];
if(o===void 0)mr("RETRY",t.name,n),t.apply(null,n);else if(Date.now()-o>=6e4){mr("TIMEOUT",t.name,n);var s=n.pop();typeof s=="function"&&s.call(null,r)}else{var u=Date.now()-i,a=Math.max(i-o,1),c=Math.
min(a*1.2,100);u>=c?(mr("RETRY",t.name,n),t.apply(null,n.concat([o]))):be[We].push(e)}va===void 0&&(va=setTimeout(up,0))}}});var kk=L((d6,bk)=>{function Rt(e,t){typeof t=="boolean"&&(t={forever:t}),this._originalTimeouts=JSON.parse(JSON.stringify(e)),this._timeouts=e,this._options=t||{},this._maxRetryTime=t&&t.maxRetryTime||
1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=null,this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this.
_timeouts.slice(0))}bk.exports=Rt;Rt.prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts};Rt.prototype.stop=function(){this._timeout&&clearTimeout(this._timeout),this._timeouts=
[],this._cachedTimeouts=null};Rt.prototype.retry=function(e){if(this._timeout&&clearTimeout(this._timeout),!e)return!1;var t=new Date().getTime();if(e&&t-this._operationStart>=this._maxRetryTime)return this.
_errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.push(e);var n=this._timeouts.shift();if(n===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this.
_errors.length),this._timeouts=this._cachedTimeouts.slice(0),n=this._timeouts.shift();else return!1;var r=this,o=setTimeout(function(){r._attempts++,r._operationTimeoutCb&&(r._timeout=setTimeout(function(){
r._operationTimeoutCb(r._attempts)},r._operationTimeout),r._options.unref&&r._timeout.unref()),r._fn(r._attempts)},n);return this._options.unref&&o.unref(),!0};Rt.prototype.attempt=function(e,t){this.
_fn=e,t&&(t.timeout&&(this._operationTimeout=t.timeout),t.cb&&(this._operationTimeoutCb=t.cb));var n=this;this._operationTimeoutCb&&(this._timeout=setTimeout(function(){n._operationTimeoutCb()},n._operationTimeout)),
this._operationStart=new Date().getTime(),this._fn(this._attempts)};Rt.prototype.try=function(e){console.log("Using RetryOperation.try() is deprecated"),this.attempt(e)};Rt.prototype.start=function(e){
console.log("Using RetryOperation.start() is deprecated"),this.attempt(e)};Rt.prototype.start=Rt.prototype.try;Rt.prototype.errors=function(){return this._errors};Rt.prototype.attempts=function(){return this.
_attempts};Rt.prototype.mainError=function(){if(this._errors.length===0)return null;for(var e={},t=null,n=0,r=0;r<this._errors.length;r++){var o=this._errors[r],i=o.message,s=(e[i]||0)+1;e[i]=s,s>=n&&
(t=o,n=s)}return t}});var Sk=L(hr=>{var sN=kk();hr.operation=function(e){var t=hr.timeouts(e);return new sN(t,{forever:e&&e.forever,unref:e&&e.unref,maxRetryTime:e&&e.maxRetryTime})};hr.timeouts=function(e){if(e instanceof
Array)return[].concat(e);var t={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:1/0,randomize:!1};for(var n in e)t[n]=e[n];if(t.minTimeout>t.maxTimeout)throw new Error("minTimeout is greater than maxT\
imeout");for(var r=[],o=0;o<t.retries;o++)r.push(this.createTimeout(o,t));return e&&e.forever&&!r.length&&r.push(this.createTimeout(o,t)),r.sort(function(i,s){return i-s}),r};hr.createTimeout=function(e,t){
var n=t.randomize?Math.random()+1:1,r=Math.round(n*t.minTimeout*Math.pow(t.factor,e));return r=Math.min(r,t.maxTimeout),r};hr.wrap=function(e,t,n){if(t instanceof Array&&(n=t,t=null),!n){n=[];for(var r in e)
typeof e[r]=="function"&&n.push(r)}for(var o=0;o<n.length;o++){var i=n[o],s=e[i];e[i]=function(a){var c=hr.operation(t),l=Array.prototype.slice.call(arguments,1),f=l.pop();l.push(function(d){c.retry(d)||
(d&&(arguments[0]=c.mainError()),f.apply(this,arguments))}),c.attempt(function(){a.apply(e,l)})}.bind(e,s),e[i].options=t}}});var Ak=L((h6,$k)=>{$k.exports=Sk()});var Ek=L((g6,wa)=>{wa.exports=["SIGABRT","SIGALRM","SIGHUP","SIGINT","SIGTERM"];process.platform!=="win32"&&wa.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGI\
OT");process.platform==="linux"&&wa.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")});var Rk=L((y6,ko)=>{var we=global.process,gr=function(e){return e&&typeof e=="object"&&typeof e.removeListener=="function"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.listeners==
"function"&&typeof e.kill=="function"&&typeof e.pid=="number"&&typeof e.on=="function"};gr(we)?(zk=require("assert"),xo=Ek(),Ok=/^win/i.test(we.platform),Xi=require("events"),typeof Xi!="function"&&(Xi=
Xi.EventEmitter),we.__signal_exit_emitter__?De=we.__signal_exit_emitter__:(De=we.__signal_exit_emitter__=new Xi,De.count=0,De.emitted={}),De.infinite||(De.setMaxListeners(1/0),De.infinite=!0),ko.exports=
function(e,t){if(!gr(global.process))return function(){};zk.equal(typeof e,"function","a callback must be provided for exit handler"),bo===!1&&lp();var n="exit";t&&t.alwaysLast&&(n="afterexit");var r=function(){
De.removeListener(n,e),De.listeners("exit").length===0&&De.listeners("afterexit").length===0&&xa()};return De.on(n,e),r},xa=function(){!bo||!gr(global.process)||(bo=!1,xo.forEach(function(t){try{we.removeListener(
t,ba[t])}catch{}}),we.emit=ka,we.reallyExit=fp,De.count-=1)},ko.exports.unload=xa,yr=function(t,n,r){De.emitted[t]||(De.emitted[t]=!0,De.emit(t,n,r))},ba={},xo.forEach(function(e){ba[e]=function(){if(gr(
global.process)){var n=we.listeners(e);n.length===De.count&&(xa(),yr("exit",null,e),yr("afterexit",null,e),Ok&&e==="SIGHUP"&&(e="SIGINT"),we.kill(we.pid,e))}}}),ko.exports.signals=function(){return xo},
bo=!1,lp=function(){bo||!gr(global.process)||(bo=!0,De.count+=1,xo=xo.filter(function(t){try{return we.on(t,ba[t]),!0}catch{return!1}}),we.emit=Ik,we.reallyExit=Tk)},ko.exports.load=lp,fp=we.reallyExit,
Tk=function(t){gr(global.process)&&(we.exitCode=t||0,yr("exit",we.exitCode,null),yr("afterexit",we.exitCode,null),fp.call(we,we.exitCode))},ka=we.emit,Ik=function(t,n){if(t==="exit"&&gr(global.process)){
n!==void 0&&(we.exitCode=n);var r=ka.apply(this,arguments);return yr("exit",we.exitCode,null),yr("afterexit",we.exitCode,null),r}else return ka.apply(this,arguments)}):ko.exports=function(){return function(){}};
var zk,xo,Ok,Xi,De,xa,yr,ba,bo,lp,fp,Tk,ka,Ik});var Ck=L((v6,pp)=>{"use strict";var Pk=Symbol();function uN(e,t,n){let r=t[Pk];if(r)return t.stat(e,(i,s)=>{if(i)return n(i);n(null,s.mtime,r)});let o=new Date(Math.ceil(Date.now()/1e3)*1e3+5);t.utimes(
e,o,o,i=>{if(i)return n(i);t.stat(e,(s,u)=>{if(s)return n(s);let a=u.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(t,Pk,{value:a}),n(null,u.mtime,a)})})}function aN(e){let t=Date.now();return e===
"s"&&(t=Math.ceil(t/1e3)*1e3),new Date(t)}pp.exports.probe=uN;pp.exports.getMtime=aN});var Fk=L((_6,Qi)=>{"use strict";var cN=require("path"),hp=cp(),lN=Ak(),fN=Rk(),Nk=Ck(),vn={};function Yi(e,t){return t.lockfilePath||`${e}.lock`}function gp(e,t,n){if(!t.realpath)return n(null,cN.resolve(
e));t.fs.realpath(e,n)}function mp(e,t,n){let r=Yi(e,t);t.fs.mkdir(r,o=>{if(!o)return Nk.probe(r,t.fs,(i,s,u)=>{if(i)return t.fs.rmdir(r,()=>{}),n(i);n(null,s,u)});if(o.code!=="EEXIST")return n(o);if(t.
stale<=0)return n(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:e}));t.fs.stat(r,(i,s)=>{if(i)return i.code==="ENOENT"?mp(e,{...t,stale:0},n):n(i);if(!Lk(s,t))return n(
Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:e}));Dk(e,t,u=>{if(u)return n(u);mp(e,{...t,stale:0},n)})})})}function Lk(e,t){return e.mtime.getTime()<Date.now()-t.stale}
function Dk(e,t,n){t.fs.rmdir(Yi(e,t),r=>{if(r&&r.code!=="ENOENT")return n(r);n()})}function Sa(e,t){let n=vn[e];n.updateTimeout||(n.updateDelay=n.updateDelay||t.update,n.updateTimeout=setTimeout(()=>{
n.updateTimeout=null,t.fs.stat(n.lockfilePath,(r,o)=>{let i=n.lastUpdate+t.stale<Date.now();if(r)return r.code==="ENOENT"||i?dp(e,n,Object.assign(r,{code:"ECOMPROMISED"})):(n.updateDelay=1e3,Sa(e,t));
if(!(n.mtime.getTime()===o.mtime.getTime()))return dp(e,n,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));let u=Nk.getMtime(n.mtimePrecision);t.fs.utimes(
n.lockfilePath,u,u,a=>{let c=n.lastUpdate+t.stale<Date.now();if(!n.released){if(a)return a.code==="ENOENT"||c?dp(e,n,Object.assign(a,{code:"ECOMPROMISED"})):(n.updateDelay=1e3,Sa(e,t));n.mtime=u,n.lastUpdate=
Date.now(),n.updateDelay=null,Sa(e,t)}})})},n.updateDelay),n.updateTimeout.unref&&n.updateTimeout.unref())}function dp(e,t,n){t.released=!0,t.updateTimeout&&clearTimeout(t.updateTimeout),vn[e]===t&&delete vn[e],
t.options.onCompromised(n)}function pN(e,t,n){t={stale:1e4,update:null,realpath:!0,retries:0,fs:hp,onCompromised:r=>{throw r},...t},t.retries=t.retries||0,t.retries=typeof t.retries=="number"?{retries:t.
retries}:t.retries,t.stale=Math.max(t.stale||0,2e3),t.update=t.update==null?t.stale/2:t.update||0,t.update=Math.max(Math.min(t.update,t.stale/2),1e3),gp(e,t,(r,o)=>{if(r)return n(r);let i=lN.operation(
t.retries);i.attempt(()=>{mp(o,t,(s,u,a)=>{if(i.retry(s))return;if(s)return n(i.mainError());let c=vn[o]={lockfilePath:Yi(o,t),mtime:u,mtimePrecision:a,options:t,lastUpdate:Date.now()};Sa(o,t),n(null,
l=>{if(c.released)return l&&l(Object.assign(new Error("Lock is already released"),{code:"ERELEASED"}));jk(o,{...t,realpath:!1},l)})})})})}function jk(e,t,n){t={fs:hp,realpath:!0,...t},gp(e,t,(r,o)=>{if(r)
return n(r);let i=vn[o];if(!i)return n(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}));i.updateTimeout&&clearTimeout(i.updateTimeout),i.released=!0,delete vn[o],Dk(
o,t,n)})}function dN(e,t,n){t={stale:1e4,realpath:!0,fs:hp,...t},t.stale=Math.max(t.stale||0,2e3),gp(e,t,(r,o)=>{if(r)return n(r);t.fs.stat(Yi(o,t),(i,s)=>i?i.code==="ENOENT"?n(null,!1):n(i):n(null,!Lk(
s,t)))})}function mN(){return vn}fN(()=>{for(let e in vn){let t=vn[e].options;try{t.fs.rmdirSync(Yi(e,t))}catch{}}});Qi.exports.lock=pN;Qi.exports.unlock=jk;Qi.exports.check=dN;Qi.exports.getLocks=mN});var Zk=L((w6,Mk)=>{"use strict";var hN=cp();function gN(e){let t=["mkdir","realpath","stat","rmdir","utimes"],n={...e};return t.forEach(r=>{n[r]=(...o)=>{let i=o.pop(),s;try{s=e[`${r}Sync`](...o)}catch(u){
return i(u)}i(null,s)}}),n}function yN(e){return(...t)=>new Promise((n,r)=>{t.push((o,i)=>{o?r(o):n(i)}),e(...t)})}function vN(e){return(...t)=>{let n,r;if(t.push((o,i)=>{n=o,r=i}),e(...t),n)throw n;return r}}
function _N(e){if(e={...e},e.fs=gN(e.fs||hN),typeof e.retries=="number"&&e.retries>0||e.retries&&typeof e.retries.retries=="number"&&e.retries.retries>0)throw Object.assign(new Error("Cannot use retri\
es with the sync api"),{code:"ESYNC"});return e}Mk.exports={toPromise:yN,toSync:vN,toSyncOptions:_N}});var Bk=L((x6,Fn)=>{"use strict";var So=Fk(),{toPromise:$a,toSync:Aa,toSyncOptions:yp}=Zk();async function Uk(e,t){let n=await $a(So.lock)(e,t);return $a(n)}function wN(e,t){let n=Aa(So.lock)(e,yp(t));
return Aa(n)}function xN(e,t){return $a(So.unlock)(e,t)}function bN(e,t){return Aa(So.unlock)(e,yp(t))}function kN(e,t){return $a(So.check)(e,t)}function SN(e,t){return Aa(So.check)(e,yp(t))}Fn.exports=
Uk;Fn.exports.lock=Uk;Fn.exports.unlock=xN;Fn.exports.lockSync=wN;Fn.exports.unlockSync=bN;Fn.exports.check=kN;Fn.exports.checkSync=SN});var qN={};wr(qN,{demo:()=>fk,examineProtection:()=>BN,protectCommand:()=>sS,proxy:()=>dS,unprotectCommand:()=>uS,verify:()=>gS});module.exports=kS(qN);var Ms=require("node:fs"),Qh=require("node:path");ee();var wn=require("node:path");function qt(){return process.env.HOME||"/"}function rt(){let{DONEGATE_HOME:e,XDG_STATE_HOME:t}=process.env;return(0,wn.resolve)(e||(0,wn.join)(t||(0,wn.join)(qt(),".local",
"state"),"donegate"))}function Ao(){return(0,wn.resolve)(__dirname,"..")}function en(e=rt()){return(0,wn.join)(e,"keys")}function Eo(e){return(0,wn.join)(e,"approval","routes")}var Op=require("node:fs"),br=require("node:path");var Ia=require("node:fs"),Ap=require("node:path");ee();var Sp=require("node:child_process");ee();var bp=/[\uF780-\uF7FF\uFFFD]/;function kp(e){let t=e.toString();return bp.test(t)?e.toString("latin1").replace(/[\x80-\xff]+/g,n=>{let r=Buffer.from(n,"latin1");return bp.test(r.toString())?String.fromCharCode(
...Array.from(r,o=>63232+o)):r.toString()}):t}var xr=class extends Error{status=null};var $S=127;function Ta(e,t){return ES("git",AS(e,t),`git ${e[0]}`,t).stdout}function $p(e,t){try{return kp(Ta(e,t)).replace(/\n$/,"")}catch(n){if(n instanceof xr)return;throw n}}function AS(e,{settings:t=[]}){return[...["core.fsmonitor=false",...t].flatMap(n=>["-c",n]),...e]}function ES(e,t,n,{cwd:r,env:o,input:i,timeoutMs:s},u){let a=Object.entries(process.env).filter(([f])=>!/^GIT_(?!CONFIG_|EXEC_PATH|CEILING)/.
test(f)),c=(0,Sp.spawnSync)(e,t,{cwd:r,input:i,stdio:u,env:{...Object.fromEntries(a),LC_ALL:"C",GIT_OPTIONAL_LOCKS:"0",...o},timeout:s,maxBuffer:2**30});if(c.status===0)return c;if(!c.pid||c.status===
$S)throw new W(`Could not start git in ${r}. Check that the folder exists and git is on PATH.`);let l=String(c.stderr).trim()||c.error?.message||c.signal;throw Object.assign(new xr(`${n} failed: ${l}`),
{status:c.status})}function Ep(e){try{let t=Ta(["rev-parse","--show-toplevel","--git-common-dir","--show-prefix"],{cwd:e}),[n="",r="",o="",...i]=t.toString().split(`
`);if(i.length>1)throw new W(`donegate cannot work in a folder with a line break in its path. Rename ${e}`);return{workdir:n,commonDir:(0,Ia.realpathSync)((0,Ap.resolve)((0,Ia.realpathSync)(e),r)),prefix:o.
replace(/\/$/,"")}}catch(t){throw t instanceof xr?t.message.includes("not a git repository")?new W(`${e} is not in a git repository, and donegate needs one to see what changes. Go to your project, or \
run \`git init\` here (no commit is needed).`):new W(t.message):t}}var zp=require("node:crypto");function ot(e){return(0,zp.createHash)("sha256").update(e).digest("hex")}function kr(e,t=""){return(0,br.join)(e,"approval","receipts",t)}function Sr(e,t){return`${e.replace(/[^\w-]/g,"_").slice(0,40)}-${ot(JSON.stringify(t)).slice(0,12)}`}function $r(e){try{let{workdir:t,
commonDir:n}=Ep(e);return(0,br.basename)(n)===".git"?(0,br.dirname)(n):t}catch{return(0,Op.realpathSync)(e)}}var Et=require("node:fs"),at=require("node:path"),fs=Qt(os());var is,BS={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function La(e){return!e&&!is?BS:{lang:e?.lang??is?.lang,message:e?.message,abortEarly:e?.abortEarly??is?.abortEarly,abortPipeEarly:e?.abortPipeEarly??is?.abortPipeEarly}}var qS;function VS(e){return qS?.get(e)}var HS;function GS(e){return HS?.get(e)}var WS;function JS(e,t){return WS?.get(e)?.get(t)}function Oo(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function ye(e,t,n,r,o){
let i=o&&"input"in o?o.input:n.value,s=o?.expected??e.expects??null,u=o?.received??Oo(i),a={kind:e.kind,type:e.type,input:i,expected:s,received:u,message:`Invalid ${t}: ${s?`Expected ${s} but r`:"R"}e\
ceived ${u}`,requirement:e.requirement,path:o?.path,issues:o?.issues,lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},c=e.kind==="schema",l=o?.message??e.message??JS(e.reference,a.
lang)??(c?GS(a.lang):null)??r.message??VS(a.lang);l!==void 0&&(a.message=typeof l=="function"?l(a):l),c&&(n.typed=!1),n.issues?n.issues.push(a):n.issues=[a]}function KS(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Mp(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function XS(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Le(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},La())},e}function To(e){if(e.path){let t="",n="";for(let r of e.path)if(typeof r.key=="string"||typeof r.key=="number")t+=`${n}${r.key}`,n=".";else return null;return t}return null}var YS=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var QS=/^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;var e$=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;function ss(e){return{kind:"validation",type:"base64",reference:ss,async:!1,expects:null,requirement:QS,message:e,"~run"(t,n){return t.typed&&!this.requirement.test(t.value)&&ye(this,"Base64",t,n),t}}}function Da(e){return{kind:"validation",type:"iso_timestamp",reference:Da,async:!1,expects:null,requirement:e$,message:e,"~run"(t,n){return t.typed&&!this.requirement.test(t.value)&&ye(this,"timestamp",
t,n),t}}}function ja(e,t){return{kind:"validation",type:"min_entries",reference:ja,async:!1,expects:`>=${e}`,requirement:e,message:t,"~run"(n,r){if(!n.typed)return n;let o=Object.keys(n.value).length;return n.
typed&&o<this.requirement&&ye(this,"entries",n,r,{received:`${o}`}),n}}}function us(e,t){return{kind:"validation",type:"min_value",reference:us,async:!1,expects:`>=${e instanceof Date?e.toJSON():Oo(e)}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!(n.value>=this.requirement)&&
ye(this,"value",n,r,{received:n.value instanceof Date?n.value.toJSON():Oo(n.value)}),n}}}function Fa(e){return{kind:"validation",type:"non_empty",reference:Fa,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&ye(this,"length",t,n,{received:"0"}),t}}}function Bn(e,t){return{kind:"transformation",type:"parse_json",reference:Bn,config:e,message:t,async:!1,"~run"(n,r){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(o){if(o instanceof Error)
ye(this,"JSON",n,r,{received:`"${o.message}"`}),n.typed=!1;else throw o}return n}}}function as(e,t){return{kind:"validation",type:"regex",reference:as,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!this.requirement.test(n.value)&&ye(this,"format",n,r),n}}}function Ma(e){return{kind:"validation",type:"safe_integer",reference:Ma,async:!1,expects:null,requirement:Number.isSafeInteger,message:e,"~run"(t,n){return t.typed&&!this.requirement(t.value)&&ye(this,
"safe integer",t,n),t}}}var t$={abortEarly:!0};function cs(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function it(e,t){return Le({...e,fallback:t,"~run"(n,r){let o=e["~run"](n,r);return o.issues?{typed:!0,value:cs(this,
o,r)}:o}})}function Ar(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Vt(e,t){return!e["~run"]({value:t},t$).issues}function Se(e,t){return Le({kind:"schema",type:"array",reference:Se,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let i=0;i<o.length;i++){
let s=o[i],u=this.item["~run"]({value:s},r);if(u.issues){let a={type:"array",origin:"value",input:o,key:i,value:s};for(let c of u.issues)c.path?c.path.unshift(a):c.path=[a],n.issues?.push(c);if(n.issues||
(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(u.value)}}else ye(this,"type",n,r);return n}})}function Er(e){return Le({kind:"schema",type:"boolean",reference:Er,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:ye(this,"type",t,n),t}})}function Io(e,t){
return Le({kind:"schema",type:"custom",reference:Io,expects:"unknown",async:!1,check:e,message:t,"~run"(n,r){return this.check(n.value)?n.typed=!0:ye(this,"type",n,r),n}})}function je(e,t){return Le({kind:"schema",type:"literal",reference:je,expects:Oo(e),async:!1,literal:e,message:t,"~run"(n,r){return KS(n.value,this.literal)?n.typed=!0:ye(this,"type",n,r),n}})}function Za(e,t){
return Le({kind:"schema",type:"loose_object",reference:Za,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.entries){
let s=this.entries[i],u=i in o;if(u||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){let a=u?o[i]:Ar(s),c=s["~run"]({value:a},r);if(c.issues){let l={type:"obj\
ect",origin:"value",input:o,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||(n.typed=
!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=cs(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!=="nullish"&&(ye(this,"key",n,r,{input:void 0,expected:`"${i}"`,path:[
{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly)for(let i in o)Mp(o,i)&&!Object.prototype.hasOwnProperty.call(this.entries,i)&&(n.value[i]=o[i])}else
ye(this,"type",n,r);return n}})}function Ro(e){return Le({kind:"schema",type:"never",reference:Ro,expects:"never",async:!1,message:e,"~run"(t,n){return ye(this,"type",t,n),t}})}function Ht(e,t){return Le({kind:"schema",type:"nullable",reference:Ht,expects:`(${e.expects} | null)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===null&&(this.default!==void 0&&(n.value=
Ar(this,n,r)),n.value===null)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Ua(e,t){return Le({kind:"schema",type:"nullish",reference:Ua,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return(n.value===null||n.value===void 0)&&(this.
default!==void 0&&(n.value=Ar(this,n,r)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Po(e){return Le({kind:"schema",type:"number",reference:Po,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:ye(this,"type",t,n),t}})}
function K(e,t){return Le({kind:"schema",type:"object",reference:K,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.
entries){let s=this.entries[i],u=i in o;if(u||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){let a=u?o[i]:Ar(s),c=s["~run"]({value:a},r);if(c.issues){let l={
type:"object",origin:"value",input:o,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||
(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=cs(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!=="nullish"&&(ye(this,"key",n,r,{input:void 0,expected:`"${i}\
"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}}else ye(this,"type",n,r);return n}})}function te(e,t){return Le({kind:"schema",type:"optional",reference:te,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===void 0&&(this.default!==void 0&&(n.
value=Ar(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function xn(e,t){return Le({kind:"schema",type:"picklist",reference:xn,expects:XS(e.map(Oo),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(n.value)?n.typed=!0:ye(this,"type",
n,r),n}})}function At(e,t,n){return Le({kind:"schema",type:"record",reference:At,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,o){let i=r.value;if(i&&typeof i=="object"){r.typed=!0,r.value={};for(let s in i)
if(Mp(i,s)){let u=i[s],a=this.key["~run"]({value:s},o);if(a.issues){let l={type:"object",origin:"key",input:i,key:s,value:u};for(let f of a.issues)f.path=[l],r.issues?.push(f);if(r.issues||(r.issues=a.
issues),o.abortEarly){r.typed=!1;break}}let c=this.value["~run"]({value:u},o);if(c.issues){let l={type:"object",origin:"value",input:i,key:s,value:u};for(let f of c.issues)f.path?f.path.unshift(l):f.path=
[l],r.issues?.push(f);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}(!a.typed||!c.typed)&&(r.typed=!1),a.typed&&(r.value[a.value]=c.value)}}else ye(this,"type",r,o);return r}})}function qn(e,t){return Le({kind:"schema",type:"strict_object",reference:qn,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.
entries){let s=this.entries[i],u=i in o;if(u||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){let a=u?o[i]:Ar(s),c=s["~run"]({value:a},r);if(c.issues){let l={
type:"object",origin:"value",input:o,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||
(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=cs(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!=="nullish"&&(ye(this,"key",n,r,{input:void 0,expected:`"${i}\
"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly){for(let i in o)if(!Object.prototype.hasOwnProperty.call(this.entries,i)){ye(this,"key",
n,r,{input:i,expected:"never",path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]});break}}}else ye(this,"type",n,r);return n}})}function N(e){return Le({kind:"schema",type:"string",reference:N,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:ye(this,"type",t,n),t}})}function st(){return Le({kind:"schema",type:"unknown",reference:st,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function ls(e,t,n){let r=e["~run"]({value:t},La(n));if(r.issues)throw new YS(r.issues);return r.value}function Je(...e){return Le({...e[0],pipe:e,"~run"(t,n){for(let r of e)if(r.kind!=="metadata"){if(t.issues&&(r.kind==="schema"||r.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&
!n.abortPipeEarly)&&(t=r["~run"](t,n))}return t}})}function Pt(e,t,n){let r=e["~run"]({value:t},La(n));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}function Ba(e){let t="";for(let n of e){t&&(t+=`
`),t+=`\xD7 ${n.message}`;let r=To(n);r&&(t+=`
  \u2192 at ${r}`)}return t}ee();var ht=require("node:fs"),Zp=require("node:path");ee();function Co(e){return(0,ht.mkdirSync)(e,{recursive:!0,mode:448}),e}function Vn(e,t){Co((0,Zp.dirname)(e));let n=`${e}.${process.pid}.${Date.now()}`;
try{(0,ht.writeFileSync)(n,t,{mode:384,flag:"wx"}),(0,ht.renameSync)(n,e)}catch(r){throw ue(()=>(0,ht.rmSync)(n)),r}}function gt(e){try{return(0,ht.readFileSync)(e)}catch(t){if(t.code==="ENOENT")return;throw t}}Me();var ps=1,qa="dist/donegate.cjs",Up=[qa,"dist/approval.cjs"],Va=Io(B),n$=K({file:N(),path:Se(N()),isOwn:Er()}),r$=K({name:N(),before:te(Va),after:Va,mark:N()}),o$=K({version:je(ps),generation:N(),host:N(),
server:N(),project:Ht(N()),selection:K({guards:Se(N()),guardsWrites:Er()}),expiryMs:te(Po()),gateDigest:te(N()),sources:Se(n$),entry:Va,changes:Se(r$),pins:Se(K({tool:N(),fingerprint:N()})),ungatedTools:Se(
N())});function Bp(e,t){return(0,at.join)(Eo(e),t===null?"everywhere":Sr((0,at.basename)(t),[t]))}function qp(e,{project:t,host:n,server:r}){return(0,at.join)(Bp(e,t),`${n}-${encodeURIComponent(r)}`)}
function ds(e){return(0,at.join)(e,"../../../..")}function Ha(e,t){let n=Bp(e,t);return((0,Et.existsSync)(n)?(0,Et.readdirSync)(n).sort():[]).flatMap(r=>{let[,o,i]=/^([a-z]+)-(.+)$/.exec(r)??[];return o&&
i?{dir:(0,at.join)(n,r),host:o,server:decodeURIComponent(i)}:[]})}function tn(e){return(0,at.join)(e,"route.json")}function nn(e){let t=ut(String(gt(tn(e))));if(B(t)&&Number(t.version)>ps)throw new W(
`A newer donegate wrote ${tn(e)}. Upgrade donegate.`);return Vt(o$,t)?t:void 0}function bn(e){return(0,at.join)(e,"launch")}function No(e){return Up.map(t=>(0,at.join)(e,t))}function Ga(e){return ot(Buffer.
concat(No(e).map(t=>(0,Et.readFileSync)(t))))}function Hn(e){return(0,at.join)(e,"notes")}function Wa(e,t){for(let r of Up)Vn((0,at.join)(e,r),(0,Et.readFileSync)((0,at.join)(Ao(),r)));let n=Ga(e);Vn(
bn(e),s$(e,n)),(0,Et.chmodSync)(bn(e),448),Vn(tn(e),JSON.stringify({version:ps,...t,gateDigest:n})),(0,Et.rmSync)(Hn(e),{recursive:!0,force:!0})}function ms(e){(0,Et.rmSync)(e,{recursive:!0,force:!0})}
var i$=`const [wanted, ...files] = process.argv.slice(1);
const hash = require("crypto").createHash("sha256");
for (const file of files) hash.update(require("fs").readFileSync(file));
process.exit(hash.digest("hex") === wanted ? 0 : 1);`;function s$(e,t){return`#!/bin/sh
# Written by \`donegate protect\`, format ${ps}. Starts one MCP server behind the approval gate.
# If donegate is no longer installed, the ${qa} in this folder can still run \`unprotect\`.
for node in "$DONEGATE_NODE" ${(0,fs.quote)([process.execPath])} "$(command -v node)"; do
  [ -x "$node" ] || continue
  if ! "$node" -e '${i$}' ${(0,fs.quote)([t,...No(e)])} </dev/null; then
    echo "This route's copy of the approval gate was changed, so the server was not started. Run donegate protect again." >&2
    exit 70
  fi
  exec "$node" ${(0,fs.quote)([(0,at.join)(e,qa),"proxy","--route",e])}
done
echo "donegate found no Node. Install Node 20 or later, then run donegate protect again." >&2
exit 70
`}var Ph=require("node:child_process"),_c=require("node:path");ee();var Zr=require("node:fs"),An=require("node:path");var Jp=require("node:fs"),rn=require("node:path");function yt(e){return new TextDecoder().decode(e).replace(/\r\n?/g,`
`)}var hs="Carry out the donegate ticket in your brief. If you have no such brief, say so and stop.";var Ze=it(N(),""),kL=K({hook_event_name:Ze,session_id:Ze,cwd:Ze,transcript_path:Ze,agent_id:Ze,agent_type:Ze,source:Ze,prompt:Ze,command_name:Ze,command_args:Ze,tool_name:Ze,tool_input:it(At(N(),st()),
{}),last_assistant_message:Ze,background_tasks:it(Se(K({type:Ze,status:Ze})),[]),file_path:Ze,error:Ze});function Lo({tool_input:e},t){return ls(Ze,e[t])}function Vp(e,t){return{hookSpecificOutput:{hookEventName:e,additionalContext:t}}}var Ct=require("node:fs");function Gn(e,t){let n=Je(N(),Bn(),t);return e.flatMap(r=>{let o=Pt(n,r);return o.success?[o.output]:[]})}function zr(e,t){if(!(0,Ct.existsSync)(e))return[];let n=(0,Ct.openSync)(e,"r");try{let{size:r}=(0,Ct.fstatSync)(n),o=Buffer.allocUnsafe(Math.min(r,Math.abs(t)));return o.toString("utf8",0,(0,Ct.readSync)(
n,o,0,o.length,t<0?r-o.length:0)).split(`
`)}finally{(0,Ct.closeSync)(n)}}var u$=16*2**20;function Hp(e){let t=K({type:je("queue-operation"),operation:N(),content:it(N(),"")}),n=[];for(let{operation:r,content:o}of Gn(zr(e,-u$).filter(i=>i.includes('"queue-operation"')),t))r===
"enqueue"?n.push(o):r==="dequeue"?n.shift():n.includes(o)&&n.splice(n.indexOf(o),1);return n}function Gp(e){let t=K({type:je("continued-in"),continuedInSessionId:N()});return Gn(zr(e,-(2**16)),t).at(-1)?.
continuedInSessionId}var Ja=Or(),a$=["DONEGATE_HOME","XDG_STATE_HOME","HOME","NODE_OPTIONS","DONEGATE_NODE"],Wp=/^\/(donegate:(?!spec\b|create-|update-)|(stop|add|accept)(\s|$))/,c$=/^<task-notification>|Continue the task you were working on when the (usage )?limit was reached/,
l$={AskUserQuestion:["waits_for_user","asks the user a question"],EnterPlanMode:["waits_for_user","enters plan mode, which only the user can end"],EnterWorktree:["leaves_run","enters another worktree"],
ExitWorktree:["leaves_run","leaves the worktree"],CronCreate:["leaves_run","schedules a prompt"],ScheduleWakeup:["leaves_run","schedules a prompt"]},f$=Je(N(),Bn(),K({disableAllHooks:te(st()),allowManagedHooksOnly:te(
st()),enabledPlugins:it(At(N(),st()),{}),env:it(At(N(),st()),{})})),CL={id:"claude",prefix:"/donegate:",facts:{hostPrograms:["claude","@anthropic-ai/claude-code"],hostSettings:[".claude/settings*.json",
".claude.json",(0,rn.join)(Ja,"settings*.json").slice(1)],writableDirs:[(0,rn.join)(Ja,"plans"),(0,rn.join)(Ja,"projects","*","memory")]},shellMarks:["DONEGATE_AGENT_SHELL"],readTyped({hook_event_name:e,
command_name:t,command_args:n,agent_id:r}){let o=/^donegate:(.+)$/.exec(t)?.[1];return e==="UserPromptExpansion"&&o&&!r?{name:o,line:n}:void 0},startFolder({cwd:e}){let t=process.env.CLAUDE_PROJECT_DIR;
if(!t||!e.startsWith(`${t}/`))return e;let n=e.slice(t.length+1).split("/");return n.some((r,o)=>(0,Jp.existsSync)((0,rn.join)(t,...n.slice(0,o+1),".git")))?e:t},readAction:p$,adjustDispatch({tool_name:e,
tool_input:{subagent_type:t,run_in_background:n}},r){if(!(e!=="Agent"||!String(t).startsWith("donegate:")))return{updatedInput:{subagent_type:t,run_in_background:n,description:"donegate ticket",prompt:hs,
...r}}},findDetour({tool_name:e,tool_input:{path:t,isolation:n},cwd:r},o){if(e==="Agent"&&n)return{decision:"deny",rule:"leaves_run",detail:"gives a subagent a checkout of its own"};let[i,s=""]=l$[e]??
[],u=e==="EnterWorktree"&&typeof t=="string"&&(0,rn.resolve)(r,t)===o;return i&&!u?{decision:"deny",rule:i,detail:s}:void 0},messageTools:/^SendMessage$/,canPlay:({agent_type:e},t)=>e===`donegate:${t}`,
willStopAgain:({background_tasks:e})=>e.some(({type:t,status:n})=>["subagent","workflow"].includes(t)&&["running","pending",""].includes(n)),authorOf:({prompt:e})=>Wp.test(e)?void 0:c$.test(e)?"host":
"user",findSuccessor:Gp,hasQueuedSkill:({transcript_path:e})=>Hp(e).some(t=>Wp.test(t)),wouldKeepBlocked:()=>!1,wouldLoseHooks({file_path:e}){let t=e?gt(e):void 0,{success:n,output:r}=Pt(f$,t&&yt(t));
return n?!!(r.disableAllHooks||r.allowManagedHooksOnly)||Object.entries(r.enabledPlugins).some(([o,i])=>o.startsWith("donegate@")&&!i)||a$.some(o=>o in r.env&&r.env[o]!==process.env[o]):!1},answer:e=>({
decision:"block",reason:e,hookSpecificOutput:{hookEventName:"UserPromptExpansion",suppressOriginalPrompt:!0}}),keepWorking:({toAgent:e})=>Vp("Stop",e),allowance:{permissionDecision:"allow"}};function p$(e){
let{cwd:t}=e,n=r=>Lo(e,r);switch(e.tool_name){case"Bash":case"Monitor":return{kind:"shell",command:n("command"),cwd:t};case"Edit":case"MultiEdit":case"Write":return{kind:"write",path:n("file_path"),cwd:t};case"\
NotebookEdit":return{kind:"write",path:n("notebook_path"),cwd:t};case"Read":return{kind:"read",path:n("file_path"),cwd:t};case"Grep":return{kind:"search",path:n("path")||t,glob:n("glob")||void 0,cwd:t};default:
return}}function Or(e=process.env){return(0,rn.resolve)(e.CLAUDE_CONFIG_DIR||(0,rn.join)(e.HOME||qt(),".claude"))}var gs=require("node:fs"),Do=require("node:path");ee();var Kp=process.platform==="darwin"?"/Library/Application Support/ClaudeCode":"/etc/claude-code";function Xp({cwd:e,env:t}){let n=(s,...u)=>{let a=(0,Do.join)(...u);return{file:a,values:Ka(a),scope:s,isManaged:s===
"managed"}},r=(0,Do.join)(Kp,"managed-settings.d"),o=(ue(()=>(0,gs.readdirSync)(r))??[]).filter(s=>/^[^.].*\.json$/.test(s)).sort(),i=$p(["rev-parse","--path-format=absolute","--git-common-dir"],{cwd:e});
return[...o.reverse().map(s=>n("managed",r,s)),n("managed",Kp,"managed-settings.json"),n("local",i?(0,Do.dirname)(i):e,".claude/settings.local.json"),n("local",e,".claude/settings.local.json"),n("proj\
ect",e,".claude/settings.json"),n("user",Or(t),"settings.json")]}function Ka(e){return ue(()=>JSON.parse(yt((0,gs.readFileSync)(e))))}var d$=Qt(os());var UL=Buffer.allocUnsafe(2**20);function Yp(e,t){return t.reduce((n,r)=>n&&typeof n=="object"?Reflect.get(n,r):void 0,e)}function Qp(e,t,n){let r=e.find(({values:o})=>Yp(o,t)!==void 0);return Yp(r?.values,t)===n?r:void 0}ee();var bh=Qt(wh()),Fr=Qt(cc());ee();var Ho=class extends W{line;constructor(t,n){super(t),this.line=n}};function kh(e){let t=e.replace(/^\s*\n/,""),n=zs(e)-zs(t)+1,r=/^---(?!-)(.*)/.exec(t)?.[1]?.trim().
toLowerCase();if(r===void 0)return{data:{},body:e,bodyOffset:0};if(!["","yaml","yml"].includes(r))throw new Ho("front matter must be YAML",n);if(!/\n---[ \t]*(\n|$)/.test(t))throw new Ho("the front ma\
tter has no closing ---",n);try{let{data:o,content:i}=(0,bh.default)(t,{engines:{yaml:Az,js:xh,javascript:xh}});return{data:o,body:i,bodyOffset:zs(e)-zs(i)}}catch(o){let{reason:i,mark:s}=o instanceof Fr.YAMLException?
o:{};throw new Ho(`the front matter is not valid YAML: ${i??ge(o)}`,n+(s?.line??0))}}function Az(e){let t=(0,Fr.safeLoad)(e,{schema:Fr.FAILSAFE_SCHEMA})??{};if(typeof t!="object"||Array.isArray(t))throw new Error(
'expected lines of the form "key: value"');return t}function xh(){throw new Error("code is never run")}function zs(e){return e.split(`
`).length}Me();function Sh(e,t){return t==="."||e===t||e.startsWith(t==="/"?"/":`${t}/`)}var Th=require("node:fs"),yc=require("node:path"),Rs=require("node:util");function Ez(e,t){let n=e.slice(0,t).split(/\r?\n/);return[n.length,n.pop().length+1]}function zz(e,t,n){let r=e.split(/\r?\n/),o="",i=(Math.log10(t+1)|0)+1;for(let s=t-1;s<=t+1;s++){let u=r[s-1];u&&(o+=
s.toString().padEnd(i," "),o+=":  ",o+=u,o+=`
`,s===t&&(o+=" ".repeat(i+n+2),o+=`^
`))}return o}var H=class e extends Error{line;column;codeblock;constructor(t,n){let[r,o]=Ez(n.toml,n.ptr),i=zz(n.toml,r,o);super(`Invalid TOML document: ${t}

${i}`,n),this.line=r,this.column=o,this.codeblock=i}static x(t,n,r){throw new e(t,{toml:n.s,ptr:r??n.p})}};function Os(e){let t=e.p,n=e.s.charCodeAt(e.p++),r=n,o=n===39,i=n===e.s.charCodeAt(e.p)&&n===e.s.charCodeAt(e.p+1);i&&((n=e.s.charCodeAt(e.p+=2))===10?e.p++:n===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));
let s="",u=e.p,a=0;for(;e.p<e.s.length;e.p++)if(n=e.s.charCodeAt(e.p),i&&(n===10||n===13&&e.s.charCodeAt(e.p+1)===10))a=a&&3;else if(n<32&&n!==9||n===127)H.x("control characters are not allowed in str\
ings",e);else if((!a||a===3)&&n===r&&(!i||e.s.charCodeAt(e.p+1)===r&&e.s.charCodeAt(e.p+2)===r)){if(i&&(e.s.charCodeAt(e.p+3)===r&&e.p++,e.s.charCodeAt(e.p+3)===r&&e.p++),!a){let c=e.s.slice(u,e.p);s=
s?s+c:c}return e.p+=i?3:1,s}else if(!a)!o&&n===92&&(s+=e.s.slice(u,u=e.p),a=1);else if(a===1)if(n===120||n===117||n===85){let c=e.p++-1,l=0,f=n===120?2:n===117?4:8;for(let d=0;d<f;d++,e.p++){let p=e.s.
charCodeAt(e.p),m=p>=48&&p<=57?p-48:p>=65&&p<=70?p-65+10:p>=97&&p<=102?p-97+10:-1;m<0&&H.x("invalid non-hex character in unicode escape",e),l=l<<4|m}(l<0||l>1114111||l>=55296&&l<=57343)&&H.x("invalid \
unicode escape",e,c),s+=String.fromCodePoint(l),u=e.p--,a=0}else i&&(n===32||n===9)?a=2:(n===98?s+="\b":n===116?s+="	":n===110?s+=`
`:n===102?s+="\f":n===114?s+="\r":n===101?s+="\x1B":n===34?s+='"':n===92?s+="\\":H.x("unrecognised escape sequence",e),u=e.p+1,a=0);else n!==32&&n!==9&&(a===2&&H.x("invalid escape: only line-ending wh\
itespace may be escaped",e,u),a=!o&&n===92?1:0,u=e.p);H.x("unfinished string",e,t)}var Oz=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,Go=class e extends Date{#t=!1;#n=!1;#e=null;constructor(t,n,r){let o=!0,i=!0,s="Z",u;if(typeof t=="s\
tring")if(n)e:{if(n<3){if(+t.slice(11,13)>23){t="";break e}n===2?(s=null,t+="Z"):(u=t.charCodeAt(t.length-1))!==90&&u!==122&&(s=t.slice(t.length-6)),r&&(t=t.slice(0,10)+"T"+t.slice(11))}else n===4&&(t=
+t.slice(0,2)>23?"":`0000-01-01T${t}Z`);o=n!==4,i=n!==3}else{let a=t.match(Oz);a?(a[1]||(o=!1,t=`0000-01-01T${t}`),i=!!a[2],i&&t[10]===" "&&(t=t.replace(" ","T")),a[2]&&+a[2]>23?t="":(s=a[3]||null,!s&&
i&&(t+="Z"))):t=""}super(t),isNaN(this.getTime())||(this.#t=o,this.#n=i,this.#e=s)}isDateTime(){return this.#t&&this.#n}isLocal(){return!this.#t||!this.#n||!this.#e}isDate(){return this.#t&&!this.#n}isTime(){
return this.#n&&!this.#t}isValid(){return this.#t||this.#n}toISOString(){let t=super.toISOString();if(this.isDate())return t.slice(0,10);if(this.isTime())return t.slice(11,23);if(this.#e===null)return t.
slice(0,-1);if(this.#e==="Z"||this.#e==="z")return t;let n=+this.#e.slice(1,3)*60+ +this.#e.slice(4,6);return n=this.#e[0]==="-"?n:-n,new Date(this.getTime()-n*6e4).toISOString().slice(0,-1)+this.#e}static wrapAsOffsetDateTime(t,n="\
Z"){let r=new e(t);return r.#e=n,r}static wrapAsLocalDateTime(t){let n=new e(t);return n.#e=null,n}static wrapAsLocalDate(t){let n=new e(t);return n.#n=!1,n.#e=null,n}static wrapAsLocalTime(t){let n=new e(
t);return n.#t=!1,n.#e=null,n}};function vt(e,t=10){return t===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+t}function hc(e,t){return e===32||e===9||e===10||e===13||t&&(e===t||e===44)||e===35}function Jo(e,t){let n=e.p,r=e.s.charCodeAt(
e.p);if(r===91||r===123){e.d--||H.x("document contains excessively nested structures. aborting.",e);let o=r===91?Eh(e):Ah(e);return e.d++,o}return r===34||r===39?Os(e):r===116?((e.s.charCodeAt(++e.p)!==
114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&H.x("invalid value",e,n),e.p++,!0):r===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(
++e.p)!==101)&&H.x("invalid value",e,n),e.p++,!1):r===43||r===45?Ts(e,e.p,e.s.charCodeAt(++e.p),44-r,t):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?Tz(e,r,t):e.s.charCodeAt(e.p+2)===58?Iz(e,
r,t):Ts(e,e.p,r,0,t)}function Ts(e,t,n,r,o){let i=n,s=0,u=!1;if(i===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&H.x("invalid value",e,t),e.p++,(r||1)/0;if(i===110)return(e.s.
charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&H.x("invalid value",e,t),e.p++,NaN;if(i===48){if(++e.p>=e.s.length||hc(i=e.s.charCodeAt(e.p),o))return e.bi===!0?0n:0;if(!r){if(i===120)return mc(
e,t,16,o);if(i===98)return mc(e,t,2,o);if(i===111)return mc(e,t,8,o)}i===46?s=2:i===101||i===69?s=4:H.x("illegal leading zero",e,t)}else vt(i)||H.x("invalid value",e,t);for(;++e.p<e.s.length&&(i=e.s.charCodeAt(
e.p),!hc(i,o));)s||(s=1),i===95?(s&1||H.x("illegal underscore",e),s+=11,u=!0):s===1&&i===46?s=2:(s===1||s===3)&&(i===101||i===69)?s=4:s===4&&(i===43||i===45)?s=6:vt(i)?s>9?s-=11:s&1||s++:H.x("illegal \
character in numeric literal",e);if(!s){let c=(n-48)*(r||1);return e.bi===!0?BigInt(c):c}s&1||H.x("unfinished numeric value",e,t);let a=e.s.slice(t,e.p);return u&&(a=a.replaceAll("_","")),s>1?parseFloat(
a):$h(e,a,10,t)}function mc(e,t,n,r){let o,i=1;for(;++e.p<e.s.length&&(o=e.s.charCodeAt(e.p),!hc(o,r));)o===95?(i&1&&H.x("illegal underscore",e),i=3):vt(o,n)?i&1&&i--:H.x("illegal character in numeric\
 literal",e);i&1&&H.x("unfinished numeric value",e);let s=e.s.slice(t+2,e.p);return i&&(s=s.replaceAll("_","")),$h(e,s,n,t)}function $h(e,t,n,r){if(e.bi!==!0)e:{let o=parseInt(t,n);if(!Number.isSafeInteger(
o)){if(e.bi)break e;H.x("integer value cannot be represented losslessly",e,r)}return o}return BigInt(n===10?t:(n===2?"0b":n===8?"0o":"0x")+t)}function Tz(e,t,n){let r=e.p++,o;if(!vt(t)||!vt(e.s.charCodeAt(
e.p++))||!vt(e.s.charCodeAt(e.p++))||!vt(e.s.charCodeAt(e.p++)))return Ts(e,e.p=r,t,0,n);if(e.p+=5,vt(e.s.charCodeAt(e.p++))||H.x("invalid date-time: date part is malformed",e,r),e.p>=e.s.length||((t=
e.s.charCodeAt(e.p))!==32||(o=!0,!vt(e.s.charCodeAt(e.p+1))))&&t!==84&&t!==116){let s=e.s.slice(r,e.p);return Wo(e,s,3,!1,r)}if(e.s.charCodeAt(e.p+=3)!==58&&H.x("invalid date-time: time part is malfor\
med",e,r),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;vt(e.s.charCodeAt(++e.p)););if(t=e.s.charCodeAt(e.p)){if(t===90||t===122){let s=e.s.slice(r,++e.p);return Wo(e,s,1,o,r,"[+\
00:00]")}if(t===43||t===45){let s=e.s.slice(r,e.p+=6);return Wo(e,s,1,o,r,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let i=e.s.slice(r,e.p);return Wo(e,i,2,o,r)}function Iz(e,t,n){let r=e.p;if(!vt(t)||!vt(
e.s.charCodeAt(++e.p)))return Ts(e,--e.p,t,0,n);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;vt(e.s.charCodeAt(++e.p)););let o=e.s.slice(r,e.p);return Wo(e,o,4,!1,r)}function Wo(e,t,n,r,o,i){
if(e.ld){let s=new Go(t,n,r);return s.isValid()||H.x("invalid date",e,o),s}try{switch(i&&(t+=i),n){case 1:return Temporal.ZonedDateTime.from(t);case 2:return Temporal.PlainDateTime.from(t);case 3:return Temporal.
PlainDate.from(t);case 4:return Temporal.PlainTime.from(t)}}catch(s){H.x(s instanceof Error?s.message:""+s,e,o)}}function Rz(e){for(;e.p<e.s.length;e.p++){let t=e.s.charCodeAt(e.p);if(t===10)break;if(t===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(t<32&&t!==9||t===127)&&H.x("control characters are not allowed i\
n comments",e)}}function Nt(e,t,n){let r;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((r=e.s.charCodeAt(e.p))===32||r===9||!t&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(n||r!==35)break;Rz(
e)}}function Is(e,t=61){let n,r=0,o=[],i,s=e.s.charCodeAt(n=e.p);do{if(s===t)return r||H.x("unexpected end of key",e),r===1&&o.push(e.s.slice(i,e.p)),e.p++,o;s===46?(r||H.x("illegal empty bare key",e),r===
1&&o.push(e.s.slice(i,e.p)),r=0):!r&&(s===34||s===39)?(s===e.s.charCodeAt(e.p+1)&&s===e.s.charCodeAt(e.p+2)&&H.x("illegal quoted key: multiline strings are not allowed",e),o.push(Os(e)),r=2,e.p--):s===
32||s===9?r===1&&(o.push(e.s.slice(i,e.p)),r=2):r===2||s<48&&s!==45||s>57&&s<65||s>90&&s<97&&s!==95||s>122?H.x("illegal character in key",e):r||(r=1,i=e.p)}while(s=e.s.charCodeAt(++e.p));H.x("incomple\
te key-value: cannot find end of key",e,n)}function Ah(e){let t=e.p++,n=Object.create(null),r=new Set,o;for(;e.p<e.s.length;){if(Nt(e),(o=e.s.charCodeAt(e.p))===125)return e.p++,n;let i,s=n,u=!1,a=e.p,
c=Is(e);for(let f=0;f<c.length;f++){f&&(s=u?s[i]:s[i]=Object.create(null)),i=c[f],(u=Object.hasOwn(s,i))&&(typeof s[i]!="object"||r.has(s[i]))&&H.x("trying to redefine an already defined value",e,a);let d=i===
"__proto__";if(e.uk&&(d||i==="constructor")){s=e.uk!==1&&H.x("document contains an unsafe property",e,a);break}!u&&d&&Object.defineProperty(s,i,{enumerable:!0,configurable:!0,writable:!0})}u&&H.x("try\
ing to redefine an already defined value",e,a),Nt(e,!0,!0);let l=Jo(e,125);if(s&&typeof(s[i]=l)=="object"&&r.add(l),Nt(e),(o=e.s.charCodeAt(e.p++))===125)return n;o!==44&&H.x("expected comma or end of\
 structure",e,e.p-1)}H.x("unfinished table",e,t)}function Eh(e){let t=e.p++,n=[],r;for(;e.p<e.s.length;){if(Nt(e),(r=e.s.charCodeAt(e.p))===93)return e.p++,n;if(n.push(Jo(e,93)),Nt(e),(r=e.s.charCodeAt(
e.p++))===93)return n;r!==44&&H.x("expected comma or end of structure",e,e.p-1)}H.x("unfinished array",e,t)}function zh(e,t,n,r,o){let i=n,s=r,u,a=!1,c;for(let l=0;l<t.length;l++){if(l){if(i=a?i[u]:i[u]=Object.create(null),s=(c=s[u]).c,o===0&&(c.t===1||c.t===2))return null;if(c.t===2){let f=i.length-1;i=i[f],
s=s[f].c}}if(u=t[l],(a=Object.hasOwn(i,u))&&s[u]?.t===0&&s[u]?.d)return null;if(!a){let f=u==="__proto__";if(e.uk&&(f||u==="constructor"))return!1;f&&(Object.defineProperty(i,u,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(s,u,{enumerable:!0,configurable:!0,writable:!0})),s[u]={t:l<t.length-1&&o===2?3:o,d:!1,i:0,c:Object.create(null)}}}if(c=s[u],c.t!==o&&!(o===1&&c.t===3)||(o===2&&(c.
d||(c.d=!0,i[u]=[]),i[u].push(i=Object.create(null)),c.c[c.i++]=c={t:1,d:!1,i:0,c:Object.create(null)}),c.d))return null;if(c.d=!0,o===1)i=a?i[u]:i[u]=Object.create(null);else if(o===0&&a)return null;
return[u,i,c.c]}function Oh(e,t,n){(t===null||e.uk===2)&&H.x(t===null?"trying to redefine an already defined table or value":"document contains an unsafe property",e,n)}function gc(e,t={}){let n={s:e,
p:0,d:t.maxDepth??1e3,bi:t.integersAsBigInt??!1,ld:t.useLegacyDate??!0,uk:t.unsafeKeyBehaviour==="throw"?2:t.unsafeKeyBehaviour==="drop"?1:0},r=Object.create(null),o=Object.create(null),i,s=!1,u=r,a=o;
for(e.charCodeAt(0)===65279&&n.p++,Nt(n);n.p<e.length;){if(e.charCodeAt(n.p)===91){let c=e.charCodeAt(++n.p)===91;i=n.p+=+c,s=!1;let l=Is(n,93);c&&(e.charCodeAt(n.p)!==93&&H.x("expected end of table a\
rray declaration",n),n.p++);let f=zh(n,l,r,o,c?2:1);f?(a=f[2],u=f[1]):(Oh(n,f,i),s=!0)}else{i=n.p;let c=Is(n),l=zh(n,c,u,a,0);!l&&!s&&Oh(n,l,i),Nt(n,!0,!0);let f=Jo(n,void 0);l&&!s&&(l[1][l[0]]=f)}Nt(
n,!0),n.p<e.length&&(i=e.charCodeAt(n.p))!==10&&(i!==13||e.charCodeAt(n.p+1)!==10)&&H.x("each key-value declaration must be followed by an end-of-line",n),Nt(n)}return r}var uj=!!"".isWellFormed;ee();Me();function Ko(e,t=[]){try{let n=yt((0,Th.readFileSync)(e)),r=JSON.parse(e.endsWith(".toml")?JSON.stringify(gc(n)):n.trim()||"{}");return t.reduce((o,i)=>B(o)&&Object.hasOwn(o,i)?o[i]:void 0,r)}catch(n){
if(/^ENO(ENT|TDIR)$/.test(n.code??""))return;throw new W(`Could not read ${e}: ${ge(n).split(`
`)[0]}`)}}function Lt(e,t=[]){return e.map(n=>{let r=Ko(n.file,n.path),o=new Map(Object.entries(B(r)?r:{}));for(let s of n.isOwn?t:[])o.set(s.name,Pz(s,o.get(s.name)));let i=[...o].filter(s=>B(s[1]));
return{...n,servers:Object.assign(Object.create(null),Object.fromEntries(i))}})}function Pz({before:e,after:t,mark:n},r){if(!B(r)||r[n]!==t[n])return r;if(!e)return;let o=s=>(0,Rs.isDeepStrictEqual)(r[s],
t[s])?e[s]:r[s],i=Object.keys({...e,...r}).filter(s=>o(s)!==void 0);return Object.fromEntries(i.map(s=>[s,o(s)]))}function Mr(e,t){return e.find(({isOwn:n})=>n)?.servers[t]}function _t(e,t,n){let r=t.
map(({servers:o})=>o[n]).filter(B);return r.length>0?e.merge(r):void 0}function tr({transportKeys:e},t){return Object.fromEntries(Object.entries(t).filter(([n])=>e.includes(n)))}function Ps(e,t){return Object.
fromEntries(Object.entries(e).filter(([n])=>!t.includes(n)))}function Cs(e,{sources:t,changes:n,server:r,entry:o}){let i=Lt(t,n),s=_t(e,i,r);if(!s)return"the server's entry has been removed";let u=i.find(
({servers:a})=>a[r])?.file;if(!(0,Rs.isDeepStrictEqual)(tr(e,s),o))return`the server's entry in ${u} has changed`}function Xo(e,t,n){return n.every(({name:r,after:o,mark:i})=>{let s=_t(e,t,r)??{};return i!==
"command"?s[i]===o[i]:(0,Rs.isDeepStrictEqual)(tr(e,s),tr(e,o))})}function $n(e,t){let{success:n,output:r,issues:o}=Pt(e,t);if(n)return r;let[i]=o;throw new W(`The gate cannot use the "${To(i)}" of th\
is server's entry: ${i.message}`)}function Dt(e){return(0,yc.dirname)(e)===e?[e]:[e,...Dt((0,yc.dirname)(e))]}var Cz=["Elicitation","ElicitationResult"],Nz=/\bElicitation(Result)?["']?\s*:/,Lz=["skills","agents","commands"];function Ih(e,{cwd:t,env:n,project:r}){let o=[...new Set([t,...Dt(t).filter(l=>Sh(l,r)),
r])],i=o.map(l=>Xp({cwd:l,env:n})),s=new Set(i.flat().map(({file:l})=>l)),u=Fz(Or(n),i),a=[...s,...u.flatMap(Mz)].flatMap(l=>Cz.filter(f=>Dz(l,f,e)).map(f=>`an ${f} hook in ${l}`)),c=[...o.map(l=>(0,An.join)(
l,".claude")),Or(n),...u].flatMap(l=>Lz.flatMap(f=>Zz((0,An.join)(l,f)))).filter(Uz).map(l=>`an elicitation hook in ${l}`);return[...new Set([...a,...c])]}function vc(e,t){let n=Ka(e);return B(n)?n[t]:
void 0}function Dz(e,t,n){return[vc(e,"hooks")].flat().flatMap(o=>B(o)?[o,o.hooks]:[]).flatMap(o=>B(o)?o[t]:[]).some(o=>B(o)&&[o.hooks??[]].flat().length>0&&jz(o.matcher,n))}function jz(e,t){return typeof e!=
"string"||e.split(/\s*,\s*/).includes(t)?!0:ue(()=>new RegExp(e).test(t))??!0}function Fz(e,t){let n=o=>t.every(i=>Qp(i,["enabledPlugins",o],!1)),r=vc((0,An.join)(e,"plugins","installed_plugins.json"),
"plugins");return Object.entries(B(r)?r:{}).flatMap(([o,i])=>n(o)?[]:i).flatMap(o=>B(o)&&typeof o.installPath=="string"?o.installPath:[])}function Mz(e){let t=(0,An.join)(e,".claude-plugin","plugin.js\
on"),n=[vc(t,"hooks")].flat().filter(r=>typeof r=="string");return[t,...["hooks/hooks.json",...n].map(r=>(0,An.resolve)(e,r))]}function Zz(e){return(ue(()=>(0,Zr.readdirSync)(e,{recursive:!0,encoding:"\
utf8"}))??[]).map(t=>(0,An.join)(e,t)).filter(t=>t.endsWith(".md")&&(0,Zr.statSync)(t,{throwIfNoEntry:!1})?.isFile())}function Uz(e){let t=yt((0,Zr.readFileSync)(e)),n=t.search(Nz);return n>=0&&n<t.length-
(ue(()=>kh(t).body.length)??0)}var Ch=te(At(N(),N()),{}),Bz=K({command:N(),args:te(Se(N()),[]),env:Ch}),qz=K({type:xn(["http","streamable-http"],"it fronts only stdio and streamable HTTP servers"),url:N(),headers:Ch,headersHelper:te(
Ro('it runs no helper. Put the headers in "headers"'))}),Ns={program:"claude",name:"Claude Code",clientName:"claude-code",transportKeys:["type","command","args","env","url","headers","headersHelper"],
listSources({cwd:e,env:t,project:n}){let r=(0,_c.join)(t.CLAUDE_CONFIG_DIR||t.HOME||qt(),".claude.json"),o=Dt(e).map(i=>(0,_c.join)(i,".mcp.json"));return[{file:r,path:["projects",n,"mcpServers"],isOwn:!0},
...[...o,r].map(i=>({file:i,path:["mcpServers"],isOwn:!1}))]},merge:([e={}])=>e,toTarget(e,{cwd:t,env:n}){let r=a=>a.replace(/\$\{(\w+)(?::-([^}]*))?\}/g,(c,l,f)=>n[l]??f??c),o=a=>Object.fromEntries(Object.
entries(a).map(([c,l])=>[c,r(l)]));if("url"in e){let{url:a,headers:c}=$n(qz,e);return{url:r(a),headers:o(c)}}let{command:i,args:s,env:u}=$n(Bz,e);return{command:r(i),args:s.map(r),env:{...n,...o(u)},cwd:t}},
isEverywhere:()=>!1,plan(e,t,n){let o={...Ps(_t(Ns,t,e)??{},[...Ns.transportKeys,"oauth"]),type:"stdio",command:n,args:[],env:{}},i=t.some(({isOwn:s,servers:u})=>!s&&u[e]);return{changes:[{name:e,before:Mr(
t,e),after:o,mark:"command"}],note:i?"`claude mcp list` will warn that two scopes define it. Keep both.":void 0}},async write(e,t,n,r){t&&Rh(["remove",e],r),n&&Rh(["add-json",e,JSON.stringify(n)],r)},
findAnswerers:Ih};function Rh([e="",...t],{cwd:n,env:r}){let o={cwd:n,env:r,input:"",encoding:"utf8",timeout:6e4},{status:i,stderr:s,error:u}=(0,Ph.spawnSync)("claude",["mcp",e,"--scope","local",...t],
o);if(i!==0)throw new W(`\`claude mcp ${e}\` failed: ${u?.message??s.trim()}`)}var Wh=require("node:fs"),Br=require("node:path"),Jh=require("node:util");var Fh=require("node:readline");xc();var jh=15,bc=class extends Error{};async function Mh([e,...t],n,r){let{child:o,stop:i}=Ls(e,t,{...n,graceMs:0}),s="";o.stderr.on("data",d=>{s=(s+d).slice(-2e3)}),o.
stdin.on("error",()=>{});let u=new Promise(d=>o.once("close",d)),a=`\`${[e,...t].join(" ")}\``,c,l=new Promise((d,p)=>{o.once("error",m=>p(m.code==="ENOENT"?new bc:m)),c=setTimeout(p,jh*1e3,new Error(
`${a} gave no answer in ${jh} s`))}),f=async()=>{let d=await r({lines:(0,Fh.createInterface)(o.stdout),send:p=>o.stdin.write(`${p}
`)});if(d!==void 0)return d;throw await u,new Error(`${a} failed: ${s.trim()||"it printed nothing that donegate can read"}`)};try{return await Promise.race([l,f()])}finally{clearTimeout(c),await i()}}var Zh=require("node:path");var Ur=require("node:fs"),Ds=require("node:path");ee();function js(e,t=process.env){return(t.PATH?.split(":").filter(Ds.isAbsolute)??[]).map(r=>(0,Ds.join)(r,e)).find(kc)}function kc(e){return ue(()=>((0,Ur.accessSync)(
e,Ur.constants.X_OK),(0,Ur.statSync)(e).isFile()))??!1}var Jz=["ChatGPT.app","Codex.app"];function Uh(){let e=["/",qt()].flatMap(t=>Jz.map(n=>(0,Zh.join)(t,"Applications",n,"Contents/Resources/codex")));return js("codex")?"codex":e.find(kc)??"codex"}var Kz=K({id:N(),result:te(st()),error:te(K({message:N()}))});function Bh({cwd:e,env:t},n){let r={cwd:e,env:{...t,GIT_ALLOW_PROTOCOL:"none"}};return Mh([Uh(),"app-server"],r,async({lines:o,send:i})=>{
let s=(a,c)=>i(JSON.stringify({id:a,method:a,params:c})),u={};s("initialize",{clientInfo:{name:"donegate",version:"1"}});for await(let a of o){let[c]=Gn([a],Kz);if(c){if(c.error)throw new Error(`Codex\
 refused ${c.id}: ${c.error.message}`);if(u[c.id]=c.result,c.id==="initialize"){i(JSON.stringify({method:"initialized"}));for(let[l,f]of Object.entries(n))s(l,f)}if(Object.keys(n).every(l=>l in u))return u}}})}var Fs=require("node:path");var Yj={id:"codex",prefix:"$donegate:",facts:{hostPrograms:["codex","@openai/codex"],hostSettings:[".codex",Sc().slice(1)].flatMap(e=>[`${e}/config.toml`,`${e}/hooks.json`]),writableDirs:[]},shellMarks:[
"CODEX_THREAD_ID","CODEX_SESSION_ID"],readTyped({hook_event_name:e,prompt:t,agent_id:n}){let[r,o]=/^\s*\$donegate:([\w-]+)(?=\s|$|[^\0-\x7f])/.exec(t)??[];if(!(e!=="UserPromptSubmit"||!r||!o||n))return{
name:o,line:t.slice(r.length)}},startFolder:({cwd:e})=>e,readAction(e){let{tool_name:t,cwd:n}=e;if(t==="Bash")return{kind:"shell",command:Lo(e,"command"),cwd:n};if(t==="apply_patch")return{kind:"patch",
text:Lo(e,"command"),cwd:n}},adjustDispatch({tool_name:e,tool_input:{task_name:t}},n){return!n||!e.endsWith("spawn_agent")?void 0:{permissionDecision:"allow",updatedInput:{...t===void 0?{fork_context:!1}:
{task_name:t,fork_turns:"none"},message:hs,model:n.model,reasoning_effort:n.effort}}},findDetour:({tool_name:e})=>e.endsWith("request_user_input")?{decision:"deny",rule:"waits_for_user",detail:"asks t\
he user a question"}:void 0,messageTools:/(send_input|send_message|followup_task)$/,canPlay:({transcript_path:e})=>!/"forked_from_id": ?"/.test(zr(e,2**20)[0]??""),willStopAgain:()=>!1,authorOf:()=>"u\
ser",findSuccessor:()=>{},hasQueuedSkill:()=>!1,wouldKeepBlocked:({transcript_path:e})=>Xz(e,["task_started","item_completed"])==="item_completed",wouldLoseHooks:()=>!1,answer:e=>({decision:"block",reason:e}),
keepWorking:({toAgent:e})=>({decision:"block",reason:e}),allowance:{}};function Sc(e=process.env){return(0,Fs.resolve)(e.CODEX_HOME||(0,Fs.join)(e.HOME||qt(),".codex"))}function Xz(e,t){let n=K({type:je(
"event_msg"),payload:K({type:xn(t)})}),r=zr(e,-(2**20)).filter(o=>t.some(i=>o.includes(`"${i}"`)));return Gn(r,n).at(-1)?.payload.type}ee();Me();var $c=te(At(N(),N()),{}),qh=K({command:N(),args:te(Se(N()),[]),env:$c,cwd:te(N(),".")}),Ac=K({url:N(),bearer_token_env_var:te(N()),http_headers:$c,env_http_headers:$c,http_headers_helper:te(Ro("it ru\
ns no helper. Put the headers in env_http_headers"))}),Yz=K({environment_id:te(je("local","it runs only on this machine"))}),Kh=[...Object.keys(Ac.entries),"auth","oauth","oauth_resource","scopes"],Qz=[
{key:"approval_policy",answers:eO,effect:"declines every prompt"},{key:"approvals_reviewer",answers:e=>e!=="user",effect:"hands approvals to a model"}],Yo={program:"codex",name:"Codex",clientName:"cod\
ex-mcp-client",transportKeys:[...Object.keys(qh.entries),"env_vars",...Kh],listSources:e=>Vh(e).map(t=>({file:t,path:["mcp_servers"],isOwn:t===Xh(e)})),merge:e=>e.reduceRight(Yh),toTarget(e,{cwd:t,env:n}){
if($n(Yz,e),!("url"in e)){let a=$n(qh,e);return{...a,env:{...n,...a.env},cwd:(0,Br.resolve)(t,a.cwd)}}let{url:r,bearer_token_env_var:o,http_headers:i,env_http_headers:s}=$n(Ac,e),u={...i};for(let[a,c]of Object.
entries(s))n[c]&&(u[a]=n[c]);if(o&&!n[o])throw new W(`The server's token is in ${o}, which is not set.`);return o&&(u.Authorization=`Bearer ${n[o]}`),{url:r,headers:u}},isEverywhere:Hh,plan(e,t,n){let r=Mr(
t,e);if(r&&Hh(e,t))return{changes:[{name:e,before:r,after:Gh(r,n),mark:"command"}],note:"Codex has this server in every project, so it is protected in all of them."};let o=`${e}-gated`;if(_t(Yo,t,o))throw new W(
`Codex already has a server ${o}, whose name the gate needs. Unprotect or rename it.`);let i=_t(Yo,t,e)??{},s={...r??("url"in i?{url:i.url}:{command:i.command}),enabled:!1};return{changes:[{name:o,after:Gh(
i,n),mark:"command"},{name:e,before:r,after:s,mark:"enabled"}],note:`The project's own file defines it, so Codex now knows it as ${o}. Your config turns off the name ${e}, in other projects too.`}},async write(e,t,n,r){
let o=Object.keys({...t,...n}).filter(a=>!(0,Jh.isDeepStrictEqual)(t?.[a],n?.[a])),i=(a,c)=>({keyPath:a,mergeStrategy:"replace",value:c??null}),s=`mcp_servers.${/^[\w-]+$/.test(e)?e:JSON.stringify(e)}`,
u=t&&n?o.map(a=>i(`${s}.${a}`,n[a])):[i(s,n)];await Bh(r,{"config/batchWrite":{edits:u}}).catch(a=>{throw new W(`Codex did not change its config: ${ge(a)||"no `codex` is on PATH"}`)})},findAnswerers:(e,t)=>Qz.
flatMap(({key:n,answers:r,effect:o})=>{let i=Vh(t).find(s=>Ko(s,[n])!==void 0);return i&&r(Ko(i,[n]))?`${n} in ${i}, which ${o}`:[]})};function eO(e){return e==="never"||B(e)&&B(e.granular)&&!e.granular.
mcp_elicitations}function Xh({env:e}){return(0,Br.join)(Sc(e),"config.toml")}function Vh(e){let t=Xh(e),n=Dt(e.cwd),r=n.findIndex(u=>(0,Wh.existsSync)((0,Br.join)(u,".git"))),o=n.slice(0,Math.max(r,0)+
1);return[...([...o,e.project].some(u=>Ko(t,["projects",u,"trust_level"])==="trusted")?o.map(u=>(0,Br.join)(u,".codex","config.toml")):[]).filter(u=>u!==t),t]}function Hh(e,t){return t.every(({isOwn:n,
servers:r})=>n||!Object.keys(tr(Yo,r[e]??{})).length)}function Yh(e,t){let n={...e};for(let[r,o]of Object.entries(t)){let i=e[r];n[r]=B(i)&&B(o)?Yh(i,o):o}return n}function Gh(e,t){let n={...Ps(e,[...Kh,
"cwd"]),command:t,args:[]};if(!("url"in e))return n;let{bearer_token_env_var:r,env_http_headers:o}=$n(Ac,e);return{...n,env_vars:[r??[],Object.values(o)].flat()}}var En=[Ns,Yo],Zs=En.map(({clientName:e})=>e);function Ec(e){let t=En.filter(({program:n})=>e===void 0||e===n);if(t.length>0)return t;throw new ke(`Expected --host ${En.map(({program:n})=>n).join(" or\
 ")}, and found ${e}`)}function Qo({cwd:e,env:t}){let n=$r(e);if((0,Ms.existsSync)((0,Qh.join)(n,".git")))return{cwd:(0,Ms.realpathSync)(e),env:t,project:n};let r=Dt(n).find(o=>Ha(rt(),o).length>0)??n;
return{cwd:r,env:t,project:r}}function un({project:e}){return[e,null].flatMap(t=>Ha(rt(),t)).flatMap(({dir:t,host:n,server:r})=>En.filter(({program:o})=>o===n).map(o=>({dir:t,router:o,server:r})))}var sg=require("node:fs"),qr=require("node:path"),ug=require("node:util"),ag=Qt(os());ee();var zt=require("node:fs"),Us=require("node:path");ee();var eg=5e3;function Bs(e,t){return(0,Us.join)(Hn(e),t)}function ei(e,t){return gt(Bs(e,t))?.toString()}function zc(e,t,n){Vn(Bs(e,t),n)}function tg(e){let t=(0,Us.join)(Hn(e),`lease-${process.pid}`);if(!(0,zt.existsSync)(
t)){for(let n of rg(e))og(n.pid)||(0,zt.rmSync)(n.file,{force:!0});Vn(t,""),setInterval(()=>(0,zt.utimes)(t,new Date,new Date,()=>{}),eg).unref(),process.once("exit",()=>(0,zt.rmSync)(t,{force:!0}))}}
function ng(e){let t=n=>Date.now()-((0,zt.statSync)(n,{throwIfNoEntry:!1})?.mtimeMs??0)<4*eg;return rg(e).filter(({pid:n,file:r})=>og(n)&&t(r)).length}function rg(e){return((0,zt.existsSync)(Hn(e))?(0,zt.readdirSync)(
Hn(e)):[]).filter(t=>/^lease-\d+$/.test(t)).map(t=>({pid:Number(t.slice(6)),file:(0,Us.join)(Hn(e),t)}))}function og(e){return ue(()=>process.kill(e,0))??!1}var tO={active:"ok","pending restart":"note",stale:"note",drifted:"problem",broken:"problem"};function Oc(e){return kr(ds(e),Sr((0,qr.basename)(e),[(0,qr.basename)((0,qr.dirname)(e)),(0,qr.basename)(e)]))}
function ti(e,t){let{dir:n,router:r,server:o}=e,i=(0,ag.quote)(["donegate","protect",o,"--host",r.program]),s={server:o,host:r.name,receipts:Oc(n)};try{let u=nn(n);if(!u)throw new W(`${tn(n)} cannot b\
e read`);return{...s,...nO(e,u,t,i),...u.selection,expiryMs:u.expiryMs,gatedTools:u.pins.map(({tool:a})=>a),ungatedTools:u.ungatedTools,answerers:r.findAnswerers(o,t),isOutdated:!(0,ug.isDeepStrictEqual)(
ig(n),ig(Ao()))}}catch(u){let a={guards:[],guardsWrites:!1,gatedTools:[],ungatedTools:[],answerers:[]};return{...s,state:"broken",detail:ge(u),...a,isOutdated:!1}}}function ig(e){return No(e).map(gt)}
function nO({dir:e,router:t},n,r,o){let i=Lt(t.listSources(r));if(!n.changes.every(({name:f,mark:d,after:p})=>_t(t,i,f)?.[d]===p[d]))return{state:"broken",detail:`${t.name} no longer sends it through \
the gate here`,fix:o};let u=[bn(e),...No(e)].find(f=>!(0,sg.existsSync)(f));if(u)return{state:"broken",detail:`${u} is missing`,fix:o};if(n.gateDigest&&n.gateDigest!==Ga(e))return{state:"broken",detail:`\
its copy of the gate in ${e} was changed, so it does not start`,fix:o};let a=ei(e,"drift")??Cs(t,n);if(a)return{state:"drifted",detail:`${a}, so its calls are refused`,fix:o};if(!Xo(t,i,n.changes))return{
state:"broken",detail:"the gate's entry was edited",fix:o};let c=ng(e);if(c>0)return{state:"active",detail:`${c} live ${c===1?"connection goes":"connections go"} through the gate`};let l=ei(e,"start");
return l?{state:"broken",detail:`its last start failed: ${l}`,fix:o}:l===""?{state:"stale",detail:`no conversation uses it now. ${t.name} will start it gated`}:{state:"pending restart",detail:`restart\
 ${t.name}. A conversation that is open now is not gated`}}function Tc(e){let t=un(e),n=r=>{let o=Lt(r.listSources(e));return[...new Set(o.flatMap(({servers:i})=>Object.keys(i)))].filter(i=>{let{command:s,
enabled:u}=_t(r,o,i)??{};return u!==!1&&!t.some(({dir:a})=>bn(a)===s)})};return En.flatMap(r=>{try{return n(r).map(o=>`${o} (${r.name})`)}catch(o){if(!(o instanceof W))throw o;return`any of ${r.name}'\
s (${o.message})`}})}function cg({server:e,host:t,state:n,detail:r,fix:o,answerers:i}){let s=`MCP server ${e} (${t})`;return[{subject:s,level:tO[n],text:`${n}: ${r}.`,fix:o},...i.map(u=>({subject:s,level:"\
problem",text:`Its prompts could be answered for you by ${u}. Remove that.`}))]}var $t=require("node:fs"),lk=require("node:os"),Dn=require("node:path"),op=require("node:readline"),rp=require("node:stream");var an=require("node:crypto"),Vr=require("node:fs"),ri=require("node:path");ee();var lg=require("node:crypto"),Wt=require("node:fs"),qs=require("node:path");function ni(e,t){try{return pg(e,t,Wt.linkSync),!0}catch(n){if(n.code==="EEXIST"&&(0,Wt.existsSync)(e))return!1;throw n}}function fg(e,t){
pg(e,t,Wt.renameSync)}function pg(e,t,n){let r=(0,qs.join)((0,qs.dirname)(e),`.draft-${(0,lg.randomUUID)()}`);try{(0,Wt.writeFileSync)(r,t,{mode:384,flush:!0}),n(r,e)}finally{(0,Wt.rmSync)(r,{force:!0})}}function oi(e){return(0,ri.join)(e,"ed25519-v1.pub.pem")}function Ic(e){let t=(0,ri.join)(e,"ed25519-v1.key.pem");dg(t,()=>(0,an.generateKeyPairSync)("ed25519").privateKey.export({type:"pkcs8",format:"\
pem"}));let n=mg(t,an.createPrivateKey),r=(0,an.createPublicKey)(n);return dg(oi(e),()=>r.export({type:"spki",format:"pem"})),{privateKey:n,keyId:rO(r)}}function Vs(e){return mg(e,an.createPublicKey)}
function rO(e){return(0,an.createHash)("sha256").update(e.export({type:"spki",format:"der"})).digest("hex")}function mg(e,t){try{let n=t(yt((0,Vr.readFileSync)(e)));if(n.asymmetricKeyType==="ed25519")
return n;throw new Error(`its type is ${n.asymmetricKeyType}`)}catch(n){throw new W(`Expected an Ed25519 key in PEM form in ${e}, and could not use it: ${ge(n)}`)}}function dg(e,t){(0,Vr.existsSync)(e)||
((0,Vr.mkdirSync)((0,ri.dirname)(e),{recursive:!0,mode:448}),ni(e,t()))}var Rc=require("node:util");function hg(e,t){return e===1?`1 ${t}`:`${e} ${t.replace(/(?<![aeou])y$/,"ie").replace(/s$/,"se")}s`}function Hs(e){let t=Math.max(0,Math.round(e/1e3));return[`${Math.floor(t/3600)}h`,`${Math.floor(t/60)%60}m`,`${t%60}s`].filter(r=>!r.startsWith("0")).join("")||"0s"}var oO={"\u2714":"green","\u2718":"red","\u23F8":"yellow","\u25B8":"cyan","donegate:":"red"},iO="\r\x1B[K",gg=!1;function sO(e,t,n=process.stdout){return n.isTTY&&n.hasColors()&&!process.argv.includes(
"--json")&&Rc.styleText?(0,Rc.styleText)(e,t,{validateStream:!1}):t}function yg(e,t){return e.replace(/^(?:[\u2714\u2718\u23f8\u25b8]|donegate:)(?= )/gm,n=>sO(oO[n]??"reset",n,t))}function Ae(e){uO(process.stdout,
e)}function Hr(e){Ae(JSON.stringify(e))}function uO(e,t){Pc(""),e.write(`${yg(t,e)}
`)}function Pc(e){if(!e&&!gg)return;let{stderr:t,env:n}=process;!t.isTTY||(n.TERM||"dumb")==="dumb"||(t.write(iO+yg(e.slice(0,(t.columns||80)-2),t)),gg=e!=="")}async function vg(e,t){let[n,r]=[e,performance.
now()],o=()=>Pc(`${n}\u2026 ${Hs(performance.now()-r)}`),i=setInterval(o,1e3).unref();o();try{return await t(s=>{s!==n&&([n,r]=[s,performance.now()]),o()})}finally{clearInterval(i),Pc("")}}var cn=require("node:fs"),rr=require("node:path");Me();var Qs=require("node:crypto");var jc=require("node:crypto");function Nc(e){if(!e.isWellFormed())throw new Error("Lone surrogate is not allowed");return JSON.stringify(e)}function Gs(e){switch(typeof e){case"number":if(isNaN(e))throw new Error("NaN is not allow\
ed");if(!isFinite(e))throw new Error("Infinity is not allowed");return JSON.stringify(e);case"string":return Nc(e);case"boolean":return e?"true":"false";default:return JSON.stringify(e)}}function Cc(e,t){
let n=null;for(;e!==null&&typeof e=="object"&&typeof e.toJSON=="function";){if(t.has(e))throw new Error("Circular reference detected");t.add(e),(n??=[]).push(e),e=e.toJSON()}if((e instanceof Number||e instanceof
String||e instanceof Boolean)&&(e=e.valueOf()),e===null||typeof e!="object"){if(n!==null)for(let r of n)t.delete(r);return Gs(e)}if(t.has(e))throw new Error("Circular reference detected");return t.add(
e),{container:e,keys:Array.isArray(e)?null:Object.keys(e).sort(),index:0,first:!0,wrappers:n}}function Lc(e){if(e===null||typeof e!="object")return Gs(e);let t=new Set,n=Cc(e,t);if(typeof n!="object")
return n;let r=n.keys===null?"[":"{",o=[n];e:for(;o.length>0;){let i=o[o.length-1],s=i.container;if(i.keys===null){for(;i.index<s.length;){let u=i.index++;u>0&&(r+=",");let a=s[u],c=a===void 0||typeof a==
"symbol"||typeof a=="function"?null:a;if(c===null||typeof c!="object"){r+=Gs(c);continue}let l=Cc(c,t);if(typeof l!="object"){r+=l===void 0?"null":l;continue}r+=l.keys===null?"[":"{",o.push(l);continue e}
r+="]"}else{let u=i.keys;for(;i.index<u.length;){let a=u[i.index++],c=s[a];if(c===void 0||typeof c=="symbol"||typeof c=="function")continue;if(c===null||typeof c!="object"){i.first?i.first=!1:r+=",",r+=
Nc(a)+":"+Gs(c);continue}let l=Cc(c,t);if(l!==void 0){if(i.first?i.first=!1:r+=",",r+=Nc(a)+":",typeof l!="object"){r+=l;continue}r+=l.keys===null?"[":"{",o.push(l);continue e}}r+="}"}if(t.delete(s),i.
wrappers!==null)for(let u of i.wrappers)t.delete(u);o.pop()}return r}var Dc="application/vnd.in-toto+json",aO="https://in-toto.io/Statement/v1",cO=K({payloadType:je(Dc),payload:Je(N(),ss()),signatures:Se(K({keyid:te(N()),sig:Je(N(),ss())}))}),lO=K({_type:je(aO),subject:Je(
Se(K({name:te(N()),digest:Je(At(N(),N()),ja(1))})),Fa()),predicateType:N(),predicate:te(st())});function _g(e,t){let n=Pt(cO,e);if(!n.success)return{fault:"structure_invalid",detail:Ba(n.issues)};let r=Buffer.from(n.output.payload,"base64"),o=fO(r);if(!n.output.signatures.some(({sig:s})=>(0,jc.verify)(
null,o,t,Buffer.from(s,"base64"))))return{fault:"signature_invalid",detail:"it was changed, or another key signed it"};let i=Pt(Je(N(),Bn(),lO),r.toString());return i.success?{statement:i.output}:{fault:"\
structure_invalid",detail:Ba(i.issues)}}function fO(e){return Buffer.concat([Buffer.from(`DSSEv1 ${Dc.length} ${Dc} ${e.length} `),e])}function wt(e){return Lc(e)??"null"}Me();Jt();var zn={declined:"the user said no, and that is final for this request",cancelled:"the prompt was closed without an answer",expired:"no approval came in time",response_malformed:'the answer was n\
either a no, nor "accept" with approve set to true',already_answered:"this prompt was settled before, and an approval is good for one run",withdrawn:"the client took the call back, or went away",client_cannot_ask:"\
this client cannot put a form before the user, so nobody was asked",call_without_id:"a guarded call needs a request id",unrenderable:"the call cannot be shown exactly",too_many_pending:"too many calls\
 are waiting for approval",receipt_failed:"its receipt could not be written",server_unavailable:"the server has ended",drifted:"the server is not the one that was protected",route_changed:"this server\
's protection was changed or removed. The user must restart the host"};function Ig({id:e,params:t},{token:n,detail:r=zn[n]}){let o=`approval refused: ${n} \u2014 ${r}`;return t.task?{jsonrpc:"2.0",id:e,
error:{code:Xe.internal,message:o}}:{jsonrpc:"2.0",id:e,result:{content:[{type:"text",text:o}],isError:!0}}}var Bc="donegate-approval-receipt",eu="donegate-approval-head",nr="head.json",tu=1,si=Je(N(),as(/^[0-9a-f]{64}$/)),Ys=Je(Po(),Ma(),us(0)),Rg=xn(Object.keys(zn)),Pg=Io(B),Cg={version:je(tu),keyId:si,signature:Je(
N(),as(/^[0-9a-f]{128}$/))},nu=qn({format:je(Bc),...Cg,sequence:Je(Ys,us(1)),previous:Ht(si),at:Je(N(),Da()),approval:N(),project:N(),server:N(),connection:N(),tool:N(),arguments:Ht(Pg),extras:Ht(Pg),
commitments:qn({arguments:si,binding:si}),facts:qn({obstacle:te(Rg),answer:te(qn({action:Ht(N()),approve:Ht(Er())})),waitedMs:Ys,expiryMs:te(Ys)}),decision:xn(["prompt","allow","block"]),token:te(Rg)}),
ru=qn({format:je(eu),...Cg,sequence:Ys,digest:Ht(si)});function ou(e){let{approval:t,project:n,server:r,connection:o,tool:i,extras:s}=e,u=ot(wt(e.arguments));return{arguments:u,binding:ot(wt([t,n,r,o,
i,u,s]))}}function Kt(e){return`${String(e).padStart(8,"0")}.json`}function iu(e,{privateKey:t,keyId:n}){let r={...e,version:tu,keyId:n};return wt({...r,signature:(0,Qs.sign)(null,Buffer.from(wt(r)),t).
toString("hex")})}function Ng({signature:e,...t},n){return(0,Qs.verify)(null,Buffer.from(wt(t)),n,Buffer.from(e,"hex"))}var Lg={sequence:0,digest:null};function Kr(e,t){let n;return(r,o,i)=>{n??=Ic(t);let s=(0,rr.join)(Co(e),nr);(0,cn.existsSync)(s)||ni(s,iu({format:eu,...Lg},n));let u={format:Bc,...r,commitments:ou(r),
facts:o,...i};for(;;){let a=su(e),c=a.sequence+1,l=iu({...u,sequence:c,previous:a.digest,at:new Date().toISOString()},n);if(ni((0,rr.join)(e,Kt(c)),l)){$O(e),Dg(e,{sequence:c,digest:ot(l)},n);return}}}}
function Dg(e,t,n){fg((0,rr.join)(e,nr),iu({format:eu,...t},n)),(0,cn.existsSync)((0,rr.join)(e,Kt(t.sequence+1)))&&Dg(e,su(e),n)}function su(e){let t=ut(String(gt((0,rr.join)(e,nr)))),n=Vt(ru,t)?t:Lg;
for(;;){let r=gt((0,rr.join)(e,Kt(n.sequence+1)));if(!r)return n;n={sequence:n.sequence+1,digest:ot(r.toString().trim())}}}function $O(e){let t=(0,cn.openSync)(e,"r");try{(0,cn.fsyncSync)(t)}finally{(0,cn.closeSync)(
t)}}var Xt=require("node:fs"),Yr=require("node:path");ee();Me();var ne=Object.create(null),jg=6e4,Fg=jg*60,qc=Fg*24,Mg=qc*365.25;ne.year=ne.yr=ne.y=Mg;ne.month=ne.mo=ne.mth=Mg/12;ne.week=ne.wk=ne.w=qc*7;ne.day=ne.d=qc;ne.hour=ne.hr=ne.h=Fg;ne.minute=ne.min=ne.m=jg;
ne.second=ne.sec=ne.s=1e3;ne.millisecond=ne.millisec=ne.ms=1;ne.microsecond=ne.microsec=ne.us=ne.\u00B5s=.001;ne.nanosecond=ne.nanosec=ne.ns=1e-6;ne.group=",";ne.decimal=".";ne.placeholder=" _";var Zg=ne;var Ug=/(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;ui.unit=Zg;var Bg,qg=null,Vg,Vc=(e,t)=>(t=String(t).toLowerCase(),e[t]??(t.endsWith("s")?e[t.slice(0,
-1)]:void 0)),Hg=(e,t)=>{for(let n in e)if(e[n]<t)return e[n]};function ui(e="",t="ms"){let n=null,r,o=ui.unit;(o.placeholder!==qg||o.group!==Vg)&&(Bg=new RegExp(`(\\d)[${(qg=o.placeholder)??""}${(Vg=
o.group)??""}](?=\\d)`,"g")),e=String(e);let i=e.replace(Bg,"$1");o.decimal!=="."&&(i=i.replaceAll(o.decimal,".")),Ug.lastIndex=0;for(let s;s=Ug.exec(i);){let u=s[1].split(":"),a=s[2]?Vc(o,s[2]):u.length>
1?1e3*60**(u.length-1):r?Hg(o,r):Vc(o,t);for(let c of u)typeof a=="number"&&(n=(n||0)+c*a),r=a,a=Hg(o,a)}return n&&n/(Vc(o,t)||1)*(e.trimStart()[0]==="-"?-1:1)}ee();var AO=/(\d{0,9}\.)?\d{1,9}\s*[a-z]+\s*/giy,EO=480*36e5;function Gg(e,t){let n=t.normalize("NFKC").trim(),r=n.match(AO)??[],o=r.join("")===n,i=Math.round(r.reduce((s,u)=>s+(ui(u)??Number.NaN),0));if(o&&
i>0&&i<=EO)return i;throw new ke(`${e} needs a length of time with its unit, such as 90m, 2h or 1h30m, up to 20d. It got: ${n}`)}ee();var or=12e4,Hc=36e5,zO=5e3;function uu(e){if(e===void 0)return;let t=Gg("--expires",e);if(t<zO||t>Hc)throw new ke(`--expires is from 5s to 1h. It got: ${e}`);return t}function au(e=or){return e%6e4===
0?hg(e/6e4,"minute"):Hs(e)}function Xr({obstacle:e,answer:t,waitedMs:n,expiryMs:r=or}){let o=i=>({decision:"block",token:i});return e?o(e):n>=r?o("expired"):t?t.action==="cancel"?o("cancelled"):t.action==="decline"?o("declined"):
t.action!=="accept"||t.approve===null?o("response_malformed"):t.approve?{decision:"allow"}:o("declined"):{decision:"prompt"}}var Wg=32e6,Qe=class extends Error{constructor(n,r,o){super(`${(0,Yr.basename)(r)}: ${o}`);this.fault=n}fault};function Gc(e){let t=(0,Xt.statSync)(e);if(!t.isFile()||t.size>Wg)throw new Qe("structure\
_invalid",e,`a receipt is a file of at most ${Wg/1e6} MB`);let n=yt((0,Xt.readFileSync)(e)).trim();return{text:n,value:ut(n)}}function Jg(e,t){return Yg(Kg(e,t))}function ai(e,t){let n=(0,Xt.readdirSync)(
e).filter(a=>/^[^.].*\.json$/.test(a)&&a!==nr);if(n.length===0)throw new Qe("no_receipts",e,"no receipt lies directly in this folder");let r=[null],o=new Map,i=n.map((a,c)=>{let l=(0,Yr.join)(e,Kt(c+1));
if(!(0,Xt.existsSync)(l))throw new Qe("chain_broken",l,"this receipt is missing");let f=Kg(l,t),{approval:d,commitments:p,decision:m}=f;if(f.sequence!==c+1||f.previous!==r[c])throw new Qe("chain_broke\
n",l,"it does not follow the receipt before it");if(m==="allow"&&o.get(d)!==p.binding)throw new Qe("decision_mismatch",l,"it allows a call that had no open prompt");return o.set(d,m==="prompt"&&!o.has(
d)?p.binding:null),r.push(ot(wt(f))),Yg(f)}),s=(0,Yr.join)(e,nr);if(!(0,Xt.existsSync)(s))throw new Qe("chain_broken",s,"it is missing, so the last receipts may be too");let u=Xg(s,ru,t);if(u.sequence>
n.length&&(0,Xt.existsSync)((0,Yr.join)(e,Kt(n.length+1))))return ai(e,t);if(r[u.sequence]!==u.digest)throw new Qe("chain_broken",s,`the receipt that it names, ${Kt(u.sequence)}, is not here`);return i}
function Kg(e,t){let n=Xg(e,nu,t);if(wt(ou(n))!==wt(n.commitments))throw new Qe("commitment_mismatch",e,"its call is not the one that it commits to");let{decision:r,token:o}=Xr(n.facts);if(r!==n.decision||
o!==n.token)throw new Qe("decision_mismatch",e,`its facts lead to ${o??r}`);return n}function Xg(e,t,n){let{text:r,value:o}=Gc(e),i=c=>new Qe("structure_invalid",e,c);if(!B(o))throw i("it is not a JSO\
N object");if(typeof o.version=="number"&&o.version>tu)throw i("a newer donegate wrote it. Upgrade donegate");let{issues:s,output:u,success:a}=Pt(t,o,{abortEarly:!0});if(!a)throw i(`at ${To(s[0])}: ${s[0].
message}`);if(ue(()=>wt(o))!==r)throw i("it is not canonical JSON, so it was edited or reformatted");if(!Ng(u,n))throw new Qe("signature_invalid",e,"it was changed, or another key signed it");return u}
function Yg({sequence:e,at:t,server:n,tool:r,decision:o,token:i}){return{sequence:e,at:t,server:n,tool:r,decision:o,token:i}}var ck=require("node:buffer"),np=require("node:timers/promises");ee();Me();var Jc=require("node:crypto");ee();Me();Me();var Wc=2e5,Qg=100,OO=/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu,cu={lines:2,columns:70},TO=". If cut: donegate protect --pending",IO="Scope: this exact call, at most once, within",RO="\
Outside the gate: the shell, the network, other tools and other servers.";function ey(e){if(!B(e.arguments??{}))return"its arguments are not a JSON object";let t=`it is longer than ${Wc} characters, a\
nd a prompt is never cut`,n=[e];for(let r=0;n.length>0;r++){if(r>Qg)return`it is nested more than ${Qg} deep`;if(n.length>Wc)return t;if(n.some(o=>typeof o=="string"&&/\p{Cs}/u.test(o)))return"it hold\
s half of a surrogate pair, which is not text";n=n.flatMap(o=>B(o)?Object.entries(o).flat():Array.isArray(o)?o:[])}if(JSON.stringify(e).length>Wc)return t}function lu(e,t,n){let r=On(e.tool),o=(f,d="")=>Object.
entries(f).map(([p,m])=>`${d}${On(p)}: ${ty(m)}`),i=[...o(e.arguments),...o(e.extras,"(request field) ")],s=i.length>0?PO(i):["(no arguments)"],u=s.length<=cu.lines&&s.every(f=>f.length<=cu.columns),a=`${r}\
 needs your approval${u?"":TO}`,c=[`Server: ${On(t)}. ${IO} ${au(n)}.`,RO],l={type:"boolean",title:`Run ${r} once`,description:`${r} with ${s.join(", ")}. ${c.join(" ")}`,default:!1};return{message:[a,
...s.map(f=>`  ${f}`),...c].join(`
`),requestedSchema:{type:"object",properties:{approve:l},required:["approve"]}}}function PO(e){let t=r=>Math.max(r.length,cu.columns),n=[];for(let r of e.toSorted((o,i)=>t(o)-t(i))){let o=`${n.at(-1)}\
, ${r}`;n.length>0&&o.length<=cu.columns?n[n.length-1]=o:n.push(r)}return n}function On(e){return/^[\w./-]+$/.test(e)?e:ty(e)}function ty(e){return JSON.stringify(e).replace(OO,t=>t.replace(/[\s\S]/g,
n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`))}Jt();var CO=256,NO=128,LO=500,DO={token:"client_cannot_ask",detail:"the client said no at once, as it does when it has nobody to ask"},ny={token:"withdrawn"};function ry({project:e,server:t,expiryMs:n,
writeReceipt:r,reply:o,forward:i,inspect:s}){let u=(0,Jc.randomUUID)(),a=`donegate-approval-${u}-`,c=new Map,l=new Map,f={canAsk:!1,mayAnswerAlone:!1};function d(k,D){let{name:S,arguments:_,_meta:A,...z}=k.
params,w=ey(k.params),h={tool:S,arguments:B(_)?_:{},extras:z},C={tool:Buffer.from(S.slice(0,256)).toString(),arguments:null,extras:null},O=!w&&D?.token!=="unrenderable",Z={approval:(0,Jc.randomUUID)(),
project:e,server:t,connection:u,...O?h:C},x={request:k,binding:Z},b=D??p(k,w);c.set(Z.approval,x),b?v(x,b):s(J=>J?v(x,J):m(x,h))}function p(k,D){if(!Ye(k.id))return{token:"call_without_id"};if(D)return{
token:"unrenderable",detail:`${zn.unrenderable}: ${D}`};if(!f.canAsk)return{token:"client_cannot_ask"};if(c.size>=CO)return{token:"too_many_pending"}}function m(k,D){let{approval:S}=k.binding;if(!c.has(
S))return;let _=E(k.binding,{waitedMs:0,expiryMs:n});if(_){v(k,_);return}k.prompt={measureWait:jO(),timer:setTimeout(v,n??or,k,{token:"expired"})},o({jsonrpc:"2.0",id:a+S,method:"elicitation/create",params:lu(
D,t,n)})}function y({id:k,method:D,result:S,error:_},A){if(D!==void 0||typeof k!="string"||!k.startsWith(a))return!1;let z=k.slice(a.length),w=c.get(z),h=FO(A&&!_?S:void 0);if(!w?.prompt||w.answer){let O=l.
get(z);return O&&E(O,{obstacle:"already_answered",answer:h,waitedMs:0}),!0}w.answer=h;let C=/^(decline|cancel)$/.test(h.action??"")&&w.prompt.measureWait()<LO;return _?v(w,{token:"client_cannot_ask"}):
C&&f.mayAnswerAlone?v(w,DO):Xr({answer:h,waitedMs:0}).decision==="allow"?s(O=>v(w,O)):v(w),!0}function v(k,D){let{request:S,binding:_,prompt:A,answer:z}=k;if(!c.delete(_.approval))return;A&&(clearTimeout(
A.timer),l.set(_.approval,_),l.size>NO&&l.delete(l.keys().next().value??""));let w={obstacle:D?.token,answer:z,waitedMs:A?.measureWait()??0,expiryMs:n},h=Xr(w),C=E(_,w,h);if(h.decision==="allow"&&!C){
i({jsonrpc:"2.0",id:S.id,method:S.method,params:S.params});return}A&&!z&&o({jsonrpc:"2.0",method:"notifications/cancelled",params:{requestId:a+_.approval}});let O=h.token?{...D,token:h.token}:C;O&&Ye(
S.id)&&D!==ny&&o(Ig(S,O))}function E(k,D,S=Xr(D)){try{r(k,D,S)}catch(_){return{token:"receipt_failed",detail:`${zn.receipt_failed}: ${ge(_)}`}}}function T(k){for(let D of[...c.values()])v(D,k)}return{
hold:d,takeAnswer:y,refuseAll:T,greet(k){T({token:"withdrawn"}),f=k},withdraw(k){let D=[...c.values()].filter(({request:S})=>S.id===k);for(let S of D)v(S,ny);return D.length>0}}}function jO(){let[e,t]=[
Date.now(),performance.now()];return()=>Math.floor(Math.max(Date.now()-e,performance.now()-t))}function FO(e){let{action:t,content:n}=B(e)?e:{action:null,content:null},r=B(n)?n.approve:null;return{action:typeof t==
"string"&&/^\w{1,20}$/.test(t)?t:null,approve:typeof r=="boolean"?r:null}}var Oy=require("node:path"),Ty=Qt(Ey());ee();Me();Jt();var xT=/^([^?\s]+)(?:\?([^=~!<>]+)([=~])(.+))?$/s,bT=/^(\.{0,2}|.{257,})$/s;function pi(e){let[,t,n,r,o=""]=xT.exec(e)??[];if(!t||/[,=~]/.test(t.
replace(/\{.*\}/,"")))throw sl(e);let i=(0,Ty.default)(zy(t),{dot:!0,nonegate:!0}),s=f=>bT.test(f)||i(zy(f));if(n===void 0)return{text:e,namesTool:s,mayMatch:()=>!0};let u=kT(o,e),a=typeof u=="string"?
u:r==="~"?o:void 0,c=f=>a===void 0?typeof f!="object"&&typeof f==typeof u&&f!==u:typeof f=="string"&&!ST(f,a,r==="~");return{text:e,argument:n,namesTool:s,mayMatch:f=>!B(f)||!Object.hasOwn(f,n)?!0:Object.
keys(f).some(d=>Jr(d)===Jr(n)&&!c(f[d]))}}function zy(e){return Jr(e).replaceAll("/","\u2215")}function kT(e,t){if(/^\s*[[{'=~]/.test(e))throw sl(t);try{return JSON.parse(e)}catch{if(/^\s*"/.test(e))throw sl(
t);return e}}function ST(e,t,n){if(t.startsWith("/")&&!e.startsWith("/"))return!0;let r=i=>i.normalize("NFKC").trim().toLowerCase();return[r,i=>Oy.posix.normalize(r(i)).replace(/(?<=.)\/$/,"")].some(i=>$T(
i(e),n?i(t).split("*"):[i(t)]))}function $T(e,[t="",...n]){let r=n.pop();if(r===void 0)return e===t;let o=t.length;for(let i of n){let s=e.indexOf(i,o);if(s<0)return!1;o=s+i.length}return e.startsWith(
t)&&e.endsWith(r)&&o<=e.length-r.length}function sl(e){return new ke(`Cannot read --guard ${e}. Expected one TOOL, GLOB, 'TOOL?ARG=VALUE' or 'TOOL?ARG~"PRE*POST"', where VALUE is a string, a number, t\
rue, false or null`)}function du(e){let{guard:t=[],"guard-writes":n=!1}=e;return t.forEach(pi),t.length>0||n?{guards:t,guardsWrites:n}:void 0}ee();Me();var Iy=1e3,AT=["title","description","inputSchema","outputSchema","annotations"],ET=Za({name:N()}),Ry=K({tools:Se(st()),nextCursor:Ua(N())});function ul(e){return Vt(Ry,e)?e.tools.filter(t=>Vt(ET,
t)):[]}async function mu(e){let t=new Map,n=new Set,r;for(;!n.has(r);){if(n.add(r).size>Iy)throw new Error(`tools/list has more than ${Iy} pages`);let o=e("tools/list",{cursor:r}),i=await(r===""?o.catch(
()=>({tools:[]})):o);if(!Vt(Ry,i))throw new Error("tools/list gave no list of tools");for(let s of ul(i))t.set(JSON.stringify(s),s);r=i.nextCursor??void 0}return[...t.values()]}function di({annotations:e}){
return B(e)&&e.readOnlyHint===!0}function hu(e){let t=AT.map(n=>e[n]);return ot(ue(()=>wt(t))??JSON.stringify(t))}var Cy=require("node:crypto");Jt();var Py=30;function gu(e){let t=`donegate-${(0,Cy.randomUUID)()}-`,n=new Map,r=0;return{ask:(o,i)=>new Promise((s,u)=>{let a=`${t}${++r}`,c=({result:f,error:d})=>{clearTimeout(
l),n.delete(a),d?u(new Error(`${o} failed: ${Ks(d)}`)):s(f)},l=setTimeout(c,Py*1e3,{error:{message:`no answer in ${Py} s`}});n.set(a,c),e(JSON.stringify({jsonrpc:"2.0",id:a,method:o,params:i}))}),take(o){
return typeof o.id!="string"||!o.id.startsWith(t)?!1:(n.get(o.id)?.(o),!0)},close(){for(let o of n.values())o({error:{message:"the connection has ended"}})}}}Jt();function Ny(e,t,n){let{selection:r,protection:o}=e,i=r.guards.map(pi),s=gu(n),u=A=>t(JSON.stringify(A)),a=ry({...e,reply:u,inspect:D,forward:A=>E(A,JSON.stringify(A))}),c=new Map,l,f=0,d;function p(A){
let z=Xs(A),{message:w,fault:h}=z;if(a.takeAnswer(w,!h))return;let C="result"in w||"error"in w;h?u(jt(Ye(w.id)&&!C?w.id:null,h.code,h.text)):w.method===void 0?n(A):m(()=>y(z,A))}function m(A){d?d.push(
A):A()}function y(A,z){let{message:w}=A,{id:h,method:C,params:O}=w;if(Uc(w))r.guardsWrites&&!l?k(()=>v(w,A,z)):v(w,A,z);else if(C==="server/discover")Ye(h)&&u(jt(h,Xe.method,"Method not found. Send in\
itialize"));else if(C==="notifications/cancelled"&&B(O)&&Ye(O.requestId)){let Z=c.delete(O.requestId);(!a.withdraw(O.requestId)||Z)&&n(z)}else C==="initialize"&&a.greet(zT(O,e.selfAnsweringClients)),E(
w,z)}function v(A,{inexactNumber:z},w){let{name:h,arguments:C}=A.params,O=o?.findObstacle();if(!(r.guardsWrites&&!l?.get(h)||i.some(x=>x.namesTool(h)&&x.mayMatch(C)))&&!O)E(A,w);else if(z===void 0)a.hold(
A,O);else{let x=`${zn.unrenderable}: the number ${z.slice(0,40)} would be rounded`;a.hold(A,{token:"unrenderable",detail:x})}}function E({id:A,method:z=""},w){n(w),Ye(A)&&c.set(A,z)}async function T(){
let A=f,z=await mu(s.ask);o?.compareTools(z,!0),A===f&&(l=new Map(z.map(w=>[w.name,di(w)])))}async function k(A){let z=[A];d=z,await T().catch(()=>{}),d=void 0;for(let w of z)m(w)}function D(A){o?T().
then(()=>A(o.findObstacle()),z=>A({token:"server_unavailable",detail:`its tools could not be checked: ${ge(z)}`})):A()}function S(A){let z=ut(A);if(typeof z!="object"||z===null)return!1;let w=z;if(w.method===
"notifications/tools/list_changed"&&(l=void 0,f++),w.method===void 0&&Ye(w.id)){if(s.take(w))return!0;_(c.get(w.id),w),c.delete(w.id)}return t(A),!0}function _(A,{result:z,error:w}){if(A==="initialize"&&
o?.noteStart(w?Ks(w):void 0),A!=="tools/list")return;let h=ul(z);o?.compareTools(h,!1);for(let C of h)l?.set(C.name,di(C))}return{fromClient:p,fromServer:S,isIdle:()=>c.size===0&&!d,hangUp(A){a.refuseAll(
{token:"withdrawn"}),m(()=>{a.refuseAll({token:"withdrawn"}),A()})},close(A){if(a.refuseAll(A?{token:"server_unavailable",detail:A}:{token:"withdrawn"}),d?.splice(0),s.close(),!!A){for(let[z,w]of c){let h=jt(
z,Xe.internal,A);_(w,h),u(h)}c.clear()}}}}function zT(e,t){let{capabilities:n,clientInfo:r}=B(e)?e:{capabilities:null,clientInfo:null},o=B(n)?n.elicitation:null;return{canAsk:B(o)&&("form"in o||!("url"in
o)),mayAnswerAlone:B(r)&&t.some(i=>i===r.name)}}cl();Jt();var sk=1e7,uk=1e8,FC=4e3,MC=1e3,ZC=1e4,UC=200,BC=Buffer.from(`
`);async function Ln(e){return"url"in e?(await Promise.resolve().then(()=>(nk(),tk))).connectHttp(e):(await Promise.resolve().then(()=>(ik(),ok))).startServer(e)}function ha(){let e=new Promise(r=>{for(let o of[
"SIGHUP","SIGINT","SIGTERM"])process.on(o,r)});process.stderr.on("error",()=>{});let t=r=>{setTimeout(()=>process.exit(),r).unref()},n=()=>{t(ZC),process.stdout.writableLength===0&&t(UC)};return{input:process.
stdin,output:process.stdout,interrupted:e,leave:n}}async function vo(e,t,n){let r=ak(t.output,n.output),o=Ny(e,r,ak(n.input,t.input)),i=qC(o,r);t.input.on("data",i),n.output.on("data",VC(o));let s=new Promise(
p=>t.output.on("error",p)),u=new Promise(p=>t.input.once("end",p).on("error",p)),a=!1,c=async()=>{await u,a=!0,i(BC),o.hangUp(()=>n.input.end());for(let p=0;p<FC&&!o.isIdle();p+=20)await(0,np.setTimeout)(
20,null,{ref:!1});await(0,np.setTimeout)(MC,null,{ref:!1})},l=setInterval(()=>{},2**30),f=Promise.race([c(),s,t.interrupted]).then(()=>{}),d=await Promise.race([n.ended,f]);return clearInterval(l),t.input.
destroy(),n.output.removeAllListeners("data"),o.close(d?.reason),await n.stop(),t.leave?.(),d&&!a?d.code:0}function ak(e,t){return e.on("drain",()=>t.resume()),n=>{e.writable&&!e.write(`${n}
`)&&t.pause()}}function qC(e,t){let n=(r,o,i)=>t(JSON.stringify(jt(r,o,i)));return al(sk,{onLine(r){let o=r.toString().trim();o.includes("\uFFFD")&&!(0,ck.isUtf8)(r)?n(null,Xe.parse,"this line is not \
UTF-8"):o&&e.fromClient(o.replaceAll("\r","	"))},onOversized:r=>n(r,Xe.request,`a message may have at most ${sk/1e6} MB`)})}function VC(e){return al(uk,{onLine(t){let n=t.toString().trim();n&&!e.fromServer(
n)&&yu(`${n}
`)},onOversized(t){let n=`the server sent a message of more than ${uk/1e6} MB`;e.fromServer(JSON.stringify(jt(t,Xe.internal,n)))}})}var HC=`
const fs = require('node:fs');
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') {
    fs.appendFileSync('calls', '.');
    fs.appendFileSync('notes.txt', params.arguments.note + '\\n');
  }
  const result = method === 'tools/call' ? { content: [{ type: 'text', text: 'note added' }] } : {};
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
`;async function GC(e){for(let v of["calls","notes.txt"])(0,$t.writeFileSync)((0,Dn.join)(e,v),"");let[t,n]=[new rp.PassThrough,new rp.PassThrough],r={project:e,server:"demo",selection:{guards:["add_n\
ote"],guardsWrites:!1},selfAnsweringClients:[],writeReceipt:Kr((0,Dn.join)(e,"receipts"),en(e))},o=await Ln({command:process.execPath,args:["-e",HC],env:{},cwd:e}),i=vo(r,{input:t,output:n,interrupted:new Promise(
()=>{})},o),s=(0,op.createInterface)(n)[Symbol.asyncIterator](),u=v=>t.write(`${JSON.stringify({jsonrpc:"2.0",...v})}
`),a=async v=>(u(v),JSON.parse((await s.next()).value)),c=[],l=async v=>{await a({id:v,method:"ping"}),c.push((0,$t.readFileSync)((0,Dn.join)(e,"calls")).length),Ae(`\u25B8 calls that the server has run ${v}\
: ${c.at(-1)}
`)},f=()=>ai((0,Dn.join)(e,"receipts"),Vs(oi(en(e)))).map(({decision:v,token:E})=>E?`${v} (${E})`:v).join(", ");await a({id:1,method:"initialize",params:{capabilities:{elicitation:{}}}});let p=await a(
{id:2,method:"tools/call",params:{name:"add_note",arguments:{note:"buy milk"}}});Ae(`An agent calls add_note. The gate holds the call, and asks:

${p.params.message.replace(/^/gm,"  \u2502 ")}
`),await l("before approval");let m=await WC(),y={id:p.id,result:{action:"accept",content:{approve:m}}};return Ae(`The agent is told: ${(await a(y)).result.content[0].text}`),await l(m?"after approval":
"after a no"),Ae("A yes to that same prompt is now replayed."),u({...y,result:{action:"accept",content:{approve:!0}}}),await l("after the replay"),Ae(`Signed receipts, verified: ${f()}
`),(0,$t.appendFileSync)((0,Dn.join)(e,"notes.txt"),`written around the gate
`),Ae("Now a plain write to the same file, as a shell command would make. Nobody is asked."),Ae(`notes.txt holds: ${JSON.stringify((0,$t.readFileSync)((0,Dn.join)(e,"notes.txt"),"utf8"))}`),Ae(`The re\
ceipts are as before: ${f()}`),await l("after that write"),Ae("This is a gate and no sandbox: it controls the calls that go through it, and nothing else."),Ae("The demo says nothing about your project\
. For that, run donegate protect --status."),t.end(),await i,c.every((v,E)=>v===Number(m&&E>0))}async function fk(){let e=(0,$t.realpathSync)((0,$t.mkdtempSync)((0,Dn.join)((0,lk.tmpdir)(),"donegate-d\
emo-")));try{return await GC(e)?0:1}finally{(0,$t.rmSync)(e,{recursive:!0,force:!0})}}async function WC(){if(!process.stdin.isTTY)return Ae("There is no terminal to ask, so the demo itself says yes."),
!0;let e=(0,op.createInterface)(process.stdin,process.stdout),t=await new Promise(n=>{e.once("close",()=>n("")).question("Approve? [y/N] ",n)});return e.close(),/^y(es)?$/i.test(t.trim())}ee();function _o(e,t=400){let n=JC(e.replace(/\s+/g,r=>r.includes(`
`)?" ":r));return n.length>t?`${n.slice(0,t)}\u2026`:n}function JC(e){return e.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,t=>`
	`.includes(t)?t:`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}var Xk=require("node:crypto"),Yk=require("node:util");ee();var Ea=require("node:fs"),qk=require("node:timers/promises"),Vk=Qt(Bk());ee();async function Hk(e,t,n=5e3,r=n*6){let o=await $N(e,n,r);try{return await t()}finally{await o().catch(()=>{})}}async function $N(e,t,n){let r=performance.now()+n;for(;;){try{return await(0,Vk.lock)(e,{realpath:!1,stale:t,onCompromised:()=>{}})}catch(o){if(o.code!=="ELOCKED"||performance.now()>r)throw o}ue(()=>AN(
`${e}.lock`,t)),await(0,qk.setTimeout)(20)}}function AN(e,t){let n=new Date;(0,Ea.statSync)(e).mtimeMs>n.getTime()+t&&(0,Ea.utimesSync)(e,n,n)}var Gk=require("node:readline");ee();Me();var EN={protocolVersion:"2025-06-18",capabilities:{elicitation:{form:{},url:{}},roots:{}},clientInfo:{name:"donegate",version:"1"}};async function Wk(e,t){let n=await Ln(t),r=s=>{n.input.write(`${s}
`)},o=gu(r);(0,Gk.createInterface)(n.output).on("line",s=>{let u=ut(s);!B(u)||o.take(u)||u.method!=="roots/list"||r(JSON.stringify({jsonrpc:"2.0",id:u.id,result:{roots:[]}}))});let i=async()=>(await o.
ask("initialize",EN),r(JSON.stringify({jsonrpc:"2.0",method:"notifications/initialized"})),mu(o.ask));try{return await Promise.race([i(),n.ended.then(({reason:s})=>Promise.reject(new Error(s)))])}catch(s){
throw new W(`The server ${e} does not work, so nothing was changed: ${ge(s)}`)}finally{o.close(),await n.stop()}}function Jk(e,t,n){let r=n.guards.map(pi);for(let{text:i,argument:s,namesTool:u}of r){let a=t.
filter(l=>u(l.name)),c=t.map(l=>On(l.name)).join(", ")||"none";if(a.length===0)throw new W(`${e} has no tool that matches ${i}. Its tools: ${c}.`);if(s!==void 0&&!a.some(l=>zN(l,s)))throw new W(`No to\
ol of ${e} that matches ${i} has an argument ${s}. Check its spelling.`)}let o=i=>n.guardsWrites&&!di(i)||r.some(({namesTool:s})=>s(i.name));return{pins:t.filter(o).map(i=>({tool:i.name,fingerprint:hu(
i)})),ungatedTools:t.filter(i=>!o(i)).map(i=>i.name)}}function zN({inputSchema:e},t){let n=B(e)&&B(e.properties)?e.properties:{};return Object.keys(n).length===0||Object.hasOwn(n,t)}var ON=7e4;async function Qk(e,t,n,r={}){let o=a=>Lt(a.listSources(n)),i=t.filter(a=>_t(a,o(a),e));if(i.length===0){let a=t.map(c=>{let l=new Set(o(c).flatMap(({servers:f})=>Object.keys(f)));return`${c.
name} has ${[...l].join(", ")||"none"}`});throw new W(`Found no MCP server named ${e} here. ${a.join(". ")}.`)}let s=i.filter(({program:a})=>js(a));if(s.length===0)throw new W(`No \`${i[0]?.program}\` \
is on PATH, and donegate needs it to route ${e}.`);let u=[];for(let a of s)u.push(await TN(e,a,n,r));return nS(u)}async function TN(e,t,n,r){let o=un(n).find(E=>E.router===t&&E.server===e),i=o&&nn(o.dir),
s=r.selection??i?.selection;if(!s)throw new ke(`Say which calls of ${e} to hold, with --guard TOOL or --guard-writes`);let u=t.listSources(n),a=Lt(u,i?.changes),c=_t(t,a,e);if(!c)throw new W(`${t.name}\
 no longer has a server ${e}. Run donegate unprotect ${e}.`);if(String(c.command).startsWith(Eo(rt())))throw rS(e,a);let l=Jk(e,await Wk(e,t.toTarget(c,n)),s),f=t.isEverywhere(e,a)?null:n.project,d={host:t.
program,server:e,project:f},p=qp(rt(),d),{changes:m,note:y}=t.plan(e,a,bn(p));if(!Xo(t,Kk(a,m),m))throw new W(`A shared file sets "enabled" for ${e}, which overrules the gate. Take that key out.`);let v={
...d,...l,generation:(0,Xk.randomUUID)(),selection:s,expiryMs:r.expiryMs??i?.expiryMs,sources:u.filter(({isOwn:E})=>E||f!==null),entry:tr(t,c),changes:m};return async()=>{let E=[...i?.changes??[],...m].
map(({name:k})=>k),T=Lt(u);try{if(Wa(p,v),await vp(t,n,E,Kk(a,m)),!Xo(t,Lt(u),m))throw new W(`${t.name} did not store the route for ${e} where donegate expected it.`)}catch(k){throw await vp(t,n,E,T),
o?.dir===p&&i?Wa(p,i):ms(p),k}return o&&o.dir!==p&&ms(o.dir),{dir:p,router:t,server:e,note:y}}}function eS(e,t,n){let r=un(n).filter(o=>o.server===e&&t.includes(o.router));if(r.length===0)throw new W(
`${e} is not protected here. See donegate protect --status.`);return nS(r.map(o=>async()=>{let{dir:i,router:s}=o,u=nn(i),a=Lt(tS(s,n),u?.changes);if(Object.values(a[0]?.servers??{}).some(({command:c})=>c===
bn(i))&&!u)throw rS(e,a);return await vp(s,n,u?.changes.map(({name:c})=>c)??[],a),ms(i),o}))}function tS(e,t){return e.listSources(t).filter(({isOwn:n})=>n)}function Kk(e,t){let n=Object.fromEntries(t.
map(({name:r,after:o})=>[r,o]));return e.map(r=>r.isOwn?{...r,servers:{...r.servers,...n}}:r)}async function vp(e,t,n,r){for(let o of new Set(n)){let[i,s]=[Lt(tS(e,t)),r].map(u=>Mr(u,o));(0,Yk.isDeepStrictEqual)(
i,s)||await e.write(o,i,s,t)}}function nS(e){let t=async()=>{let n=[];for(let r of e)n.push(await r());return n};return Hk(Co(Eo(rt())),t,ON)}function rS(e,t){return new W(`The entry for ${e} in ${t.find(
({isOwn:n})=>n)?.file} starts a gate whose record cannot be read, so donegate does not know what was there before. Remove that entry or put the original back, then try again.`)}var za=require("node:fs"),_p=require("node:path");Me();function oS(e){let n=((0,za.existsSync)(e)?(0,za.readdirSync)(e,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?IN((0,_p.join)(e,o.name)):[]),r=new Set(n.filter(({decision:o})=>o!=="prompt").map(({
approval:o})=>o));return n.filter(o=>!r.has(o.approval)&&iS(o)<=(o.facts.expiryMs??or))}function iS({at:e}){return Date.now()-Date.parse(e)}function IN(e){let t=[];for(let{sequence:n}=su(e);;n--){let r=ut(
String(gt((0,_p.join)(e,Kt(n)))));if(!Vt(nu,r)||iS(r)>Hc)return t.reverse();t.push(r)}}var RN={active:"\u2714","pending restart":"\xB7",stale:"\xB7",drifted:"\u2718",broken:"\u2718"};async function sS(e,t){let n=du(e),r=uu(e.expires),o=Ec(e.host),i=Qo({cwd:process.cwd(),env:process.env});
if((e.status||e.pending)&&(n||r))throw new ke("--status and --pending take no --guard or --expires");if(e.pending)return PN();if(e.status)return CN(i,o,t,e.json);if(!t)throw new ke("Name the server fi\
rst: donegate protect SERVER --guard TOOL...");let u=(await vg(`Starting and checking ${t}`,()=>Qk(t,o,i,{selection:n,expiryMs:r}))).map(a=>({...ti(a,i),note:a.note}));return e.json?Hr({routes:u}):Oa(
[...u.flatMap(a=>aS(a,a.note)),...wp(Tc(i))]),0}async function uS(e,t){if(!t)throw new ke("Name the server: donegate unprotect SERVER");let n=await eS(t,Ec(e.host),Qo({cwd:process.cwd(),env:process.env}));
return Oa(n.map(({router:r})=>`${t} (${r.name}): not protected. Restart ${r.name}.`)),0}function PN(){let e=oS(kr(rt())).map(({tool:t,arguments:n,extras:r,server:o,project:i,facts:s})=>`In ${_o(i)}:
${lu({tool:t,arguments:n??{},extras:r??{}},o,s.expiryMs).message}`);return Ae(e.join(`

`)||"No call is waiting for approval."),0}function CN(e,t,n,r=!1){let o=un(e).filter(a=>t.includes(a.router)&&(n??a.server)===a.server).map(a=>ti(a,e)),i=o.length>0&&o.every(({state:a,answerers:c})=>a===
"active"&&!c.length),s=Tc(e),u=oi(en(rt()));return r?Hr({project:e.project,confirmed:i,routes:o,openServers:s,publicKey:u}):o.length===0?Oa([`\xB7 ${n??e.project}: not protected`,...wp(s)]):Oa([...o.flatMap(
a=>aS(a)),...wp(s),`Key for donegate verify: ${u}`,`Protection is ${i?"confirmed, for conversations started since protect":"not confirmed"}.`]),i?0:1}function aS(e,t){let n=[...e.guards,...e.guardsWrites?
["all tools not marked read-only"]:[]].join(", "),r=e.gatedTools.join(", "),o=[t,e.fix&&`Fix: ${e.fix}`,...e.answerers.map(i=>`\u2718 Could answer for you: ${i}`),n&&`Gated: ${n}${r===n?"":` (${r||"no\
ne today"})`}`,e.ungatedTools.length>0&&`Not gated: ${e.ungatedTools.join(", ")}`,e.expiryMs!==void 0&&`A prompt waits for ${au(e.expiryMs)}`,e.isOutdated&&"It runs the gate of another version of done\
gate. Protect it again to update that.",`Receipts: ${e.receipts}`];return[`${RN[e.state]} ${e.server} (${e.host}): ${e.state}: ${e.detail}.`,...o.flatMap(i=>i?`    ${i}`:[])]}function wp(e){return["No\
t controlled:",...e.length>0?[`    the MCP servers ${e.join(", ")}`]:[],"    the shell, the network, other clients, plugins' servers, and any server's resources and prompts"]}function Oa(e){for(let t of e)
Ae(_o(t,1/0))}var es=require("node:path");ee();var fS=require("node:readline");ee();var cS=require("node:fs");ee();function lS(e,t,n){let r=[tn(e),Bs(e,"drift"),...t.sources.map(({file:c})=>c)],o,i,s=()=>ue(()=>nn(e))?.generation===t.generation;function u(c){!c||o||(o=c,s()&&ue(()=>zc(e,"drift",c)))}function a(){let c=r.
map(l=>ue(()=>(0,cS.statSync)(l,{throwIfNoEntry:!1})?.ctimeMs)).join();if(!(c===i&&!o)){if(!s())return{token:"route_changed"};try{u(n()),o??=ei(e,"drift")}catch(l){return{token:"drifted",detail:`its e\
ntry cannot be checked. ${ge(l)}`}}if(o)return{token:"drifted",detail:`${o}. The user must run donegate protect ${t.server} again`};i=c}}return{findObstacle:a,compareTools:(c,l)=>u(NN(t,c,l)),noteStart(c){
a()?.token!=="route_changed"&&(ue(()=>zc(e,"start",c??"")),c===void 0&&ue(()=>tg(e)))}}}function NN({pins:e},t,n){for(let r of e){let o=t.filter(({name:i})=>i===r.tool);if(n&&o.length===0)return`the s\
erver no longer has the tool ${On(r.tool)}`;if(o.some(i=>hu(i)!==r.fingerprint))return`the schema or description of the tool ${On(r.tool)} has changed`}}Jt();async function pS(e){let t=nn(e),n=En.find(({program:c})=>c===t?.host);if(!t||!n)throw new W(`${tn(e)} cannot be read. See donegate protect --status.`);let r=process.cwd(),o=$r(r);if(t.project&&![o,...Dt(
r)].includes(t.project))return LN();let i=lS(e,t,()=>Cs(n,t)),u=await(async()=>Ln(n.toTarget(t.entry,{cwd:r,env:process.env})))().catch(c=>{throw i.noteStart(ge(c)),c}),a={project:o,server:t.server,selection:t.
selection,expiryMs:t.expiryMs,selfAnsweringClients:Zs,writeReceipt:Kr(Oc(e),en(ds(e))),protection:i};return vo(a,ha(),u)}async function LN(){let e=new Map([["initialize",{protocolVersion:"2025-06-18",
capabilities:{},serverInfo:{name:"donegate",version:"1"}}],["tools/list",{tools:[]}]]);for await(let t of(0,fS.createInterface)(process.stdin)){let{id:n,method:r}=Xs(t).message;if(!Ye(n))continue;let o=e.
get(r),i=jt(n,Xe.method,"this server belongs to another project");console.log(JSON.stringify(o?{jsonrpc:"2.0",id:n,result:o}:i))}return 0}async function dS(e,t){if(e.route)return pS(e.route);let n=du(e);if(!n)throw new ke("Say which calls to hold, with --guard TOOL or --guard-writes");let r=uu(e.expires),o=DN(t,e.url,e.header??[]),i=await Ln(
o),s=$r(process.cwd()),u=e.name??FN(o),a=e.receipts??kr(rt(),Sr(u,[s,t,e.url]));console.error(`donegate: receipts go to ${(0,es.resolve)(a)}`);let c=Kr(a,en(rt()));return vo({project:s,server:u,selection:n,
expiryMs:r,selfAnsweringClients:Zs,writeReceipt:c},ha(),i)}function DN([e,...t],n,r){if(n!==void 0&&!e)return{url:n,headers:Object.fromEntries(r.map(jN))};if(e&&n===void 0&&r.length===0)return{command:e,
args:t,env:process.env};throw new ke("Name one server: -- COMMAND..., or --url URL with any --header")}function jN(e){let[,t,n=""]=/^([\w-]+):\s*(.*)$/.exec(e)??[];if(!t)throw new ke("Expected --heade\
r 'Name: value'");return[t,n]}function FN(e){if("url"in e)return new URL(e.url).host;let t=/^(node|npx|uvx|bunx?|python[\d.]*)$/.test((0,es.basename)(e.command));return(0,es.basename)(t&&e.args.find(n=>/^[^-\s]\S{0,200}$/.
test(n))||e.command)}var mS=require("node:fs");ee();Me();var hS="that the key was out of the agent's reach",MN=K({run:it(te(N()),void 0),finishedAt:it(te(N()),void 0),checks:it(Se(K({command:N(),result:N()})),[]),consents:it(Se(K({id:N()})),[])});function gS(e,t){
if(!t||!e.key)throw new ke("Expected donegate verify PATH --key PUBLIC_KEY, with a key that you already trust");let n=Vs(e.key);try{let{lines:r,content:o,...i}=ZN(t,n);if(e.json)Hr({verified:!0,...i,...o});else{
Ae(`\u2714 verified: ${i.checked.join(", ")}`);for(let s of r)Ae(`  ${_o(s,1e3)}`);Ae(`This does not establish:
${i.notEstablished.map(s=>`  ${s}`).join(`
`)}`)}return 0}catch(r){if(r instanceof Error&&"syscall"in r)throw new W(`Could not read ${t}: ${r.message}`);if(!(r instanceof Qe))throw r;return e.json?Hr({verified:!1,fault:r.fault,detail:r.message}):
Ae(`\u2718 not verified: ${r.fault} \u2014 ${_o(r.message)}`),1}}function ZN(e,t){let n=(0,mS.statSync)(e).isDirectory(),r=n?void 0:Gc(e).value;if(B(r)&&"payloadType"in r)return UN(e,r,t);let o=n?ai(e,
t):[Jg(e,t)];return{kind:"approval",checked:["structure","signature","commitments","decision",...n?["chain"]:[]],notEstablished:["that a human answered: the client, or a hook in it, can answer too","t\
hat an allowed call ran, or what it did",hS,n?"that this is not an older copy of the folder":"that no receipt is missing: verify its folder"],lines:o.map(({sequence:i,at:s,server:u,tool:a,decision:c,token:l})=>[
i,s,u,a,l?`${c} (${l})`:c].join(" \xB7 ")),content:{receipts:o}}}function UN(e,t,n){let r=_g(t,n);if("fault"in r)throw new Qe(r.fault,e,r.detail);let{subject:o,predicateType:i,predicate:s}=r.statement,
{run:u,finishedAt:a,checks:c,consents:l}=ls(MN,B(s)?s:{});return{kind:"run",checked:["structure","signature"],notEstablished:["that the code is right",hS,"that the user, and not a program, gave the co\
nsents"],lines:[...o.map(({name:f,digest:d})=>["subject",f??[],Object.entries(d).flat()].flat().join(" ")),...u?[`run ${u}`]:[],...a?[`finished ${a}`]:[],...c.map(({command:f,result:d})=>`check ${f}: ${d}`),
...l.map(({id:f})=>`consent ${f}`)],content:{subject:o,predicateType:i,predicate:s}}}async function BN(e,t){let n=Qo({cwd:e,env:t});return un(n).flatMap(r=>cg(ti(r,n)))}0&&(module.exports={demo,examineProtection,protectCommand,proxy,unprotectCommand,verify});
/*! Bundled license information:

is-extendable/index.js:
  (*!
   * is-extendable <https://github.com/jonschlinkert/is-extendable>
   *
   * Copyright (c) 2015, Jon Schlinkert.
   * Licensed under the MIT License.
   *)

strip-bom-string/index.js:
  (*!
   * strip-bom-string <https://github.com/jonschlinkert/strip-bom-string>
   *
   * Copyright (c) 2015, 2017, Jon Schlinkert.
   * Released under the MIT License.
   *)

content-type/index.js:
  (*!
   * content-type
   * Copyright(c) 2015 Douglas Christopher Wilson
   * MIT Licensed
   *)

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
